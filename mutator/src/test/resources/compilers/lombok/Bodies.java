import java.io.*;
import lombok.*;

class Bodies {
  int x;

  Bodies(@NonNull String text) {
    x = text.length(); // assignment to x removed
  }

  void checked(@NonNull String text) {
    if (text.isEmpty()) { // isEmpty() became !isEmpty()
      notify(); // call to notify() removed
    }
  }

  void nearMissOfCheck(String text) {
    if (text == null) { // == null became != null
      throw new NullPointerException("text"); // "text" became ""
    }
  }

  int cleaned(Reader in) throws IOException {
    @Cleanup Reader reader = in;
    @Cleanup("reset") Reader other = in;
    if (reader.ready()) { // ready() became !ready()
      return x; // return value became 0
    }
    reader.close(); // call to close() removed
    return reader.read(); // return value became 0
  }

  @SneakyThrows
  void sneaky(Reader in) {
    in.reset(); // call to reset() removed
  }

  @Synchronized
  void synchronizedOnInstance() {
    notify(); // call to notify() removed
  }

  @Synchronized
  static void synchronizedOnClass(Object o) {
    o.notify(); // call to notify() removed
  }

  static class Guarded {
    @Locked
    void locked() {
      notify(); // call to notify() removed
    }
  }

  @Locked.Read("shared")
  void lockedForReading() {
    notify(); // call to notify() removed
  }

  java.util.concurrent.locks.ReadWriteLock shared;

  void nearMissOfLocked() {
    shared.readLock().lock(); // call to lock() removed
    try {
      notify(); // call to notify() removed
    } finally {
      shared.readLock().unlock(); // call to unlock() removed
    }
  }
}
