import java.io.*;

class Resources {
  int x;

  void one(Reader in) throws IOException {
    try (Reader reader = in) {
      reader.reset(); // call to reset() removed
    }
  }

  void neverNull(String text) throws IOException {
    try (Reader reader = new StringReader(text)) {
      reader.reset(); // call to reset() removed
    }
  }

  int manyWaysOut(Reader in, Closeable other) throws IOException {
    while (in.ready()) { // ready() became !ready()
      try (Reader first = in;
          Closeable second = other) {
        if (first.ready()) { // ready() became !ready()
          return x; // return value became 0
        }
        if (first.markSupported()) { // markSupported() became !markSupported()
          continue;
        }
        first.reset(); // call to reset() removed
      } catch (EOFException end) {
        notify(); // call to notify() removed
      } finally {
        notifyAll(); // call to notifyAll() removed
      }
    }
    throw new EOFException();
  }

  int returned(Reader in) throws IOException {
    try (Reader reader = in) {
      return reader.read(); // return value became 0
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
      if (reader != null) { // != null became == null
        reader.close(); // call to close() removed
      }
    }
  }

  void nearMiss(Reader in, Throwable first) throws IOException {
    if (in != null) { // != null became == null
      if (first != null) { // != null became == null
        try {
          in.close(); // call to close() removed
        } catch (Throwable second) {
          first.addSuppressed(second); // call to addSuppressed() removed
        }
      } else {
        in.close(); // call to close() removed
      }
    }
  }

  void nearMissInFinally(Reader in) throws IOException {
    try {
      in.reset(); // call to reset() removed
    } finally {
      if (in != null) { // != null became == null
        in.close(); // call to close() removed
      }
    }
  }
}
