import java.io.*;

class Resources {
  int x;

  void one(Reader in) throws IOException {
    try (Reader reader = in) {
      reader.reset();
    }
  }

  void neverNull(String text) throws IOException {
    try (Reader reader = new StringReader(text)) {
      reader.reset();
    }
  }

  int manyWaysOut(Reader in, Closeable other) throws IOException {
    while (in.ready()) {
      try (Reader first = in;
          Closeable second = other) {
        if (first.ready()) {
          return x;
        }
        if (first.markSupported()) {
          continue;
        }
        first.reset();
      } catch (EOFException end) {
        notify();
      } finally {
        notifyAll();
      }
    }
    throw new EOFException();
  }

  int returned(Reader in) throws IOException {
    try (Reader reader = in) {
      return reader.read();
    }
  }

  void thrown(Reader in) throws IOException {
    try (Reader reader = in) {
      throw new EOFException();
    }
  }

  void empty(Reader in) throws IOException {
    try (Reader reader = in) {}
  }

  void closedTwice(Reader in) throws IOException {
    try (Reader reader = in) {
      if (reader != null) {
        reader.close();
      }
    }
  }

  void nearMiss(Reader in, Throwable first) throws IOException {
    if (in != null) {
      if (first != null) {
        try {
          in.close();
        } catch (Throwable second) {
          first.addSuppressed(second);
        }
      } else {
        in.close();
      }
    }
  }

  void nearMissInFinally(Reader in) throws IOException {
    try {
      in.reset();
    } finally {
      if (in != null) {
        in.close();
      }
    }
  }
}
