import java.io.*;
import lombok.*;

class Bodies {
  int x;

  Bodies(@NonNull String text) {
    x = text.length();
  }

  void checked(@NonNull String text) {
    if (text.isEmpty()) {
      notify();
    }
  }

  void nearMissOfCheck(String text) {
    if (text == null) {
      throw new NullPointerException("text");
    }
  }

  int cleaned(Reader in) throws IOException {
    @Cleanup Reader reader = in;
    @Cleanup("reset") Reader other = in;
    if (reader.ready()) {
      return x;
    }
    reader.close();
    return reader.read();
  }

  @SneakyThrows
  void sneaky(Reader in) {
    in.reset();
  }

  @Synchronized
  void synchronizedOnInstance() {
    notify();
  }

  @Synchronized
  static void synchronizedOnClass(Object o) {
    o.notify();
  }

  static class Guarded {
    @Locked
    void locked() {
      notify();
    }
  }

  @Locked.Read("shared")
  void lockedForReading() {
    notify();
  }

  java.util.concurrent.locks.ReadWriteLock shared;

  void nearMissOfLocked() {
    shared.readLock().lock();
    try {
      notify();
    } finally {
      shared.readLock().unlock();
    }
  }
}
