class Statements {
  int x;
  int size = x * x;

  Statements() {}

  Statements(int a) {
    notify();
  }

  void assertions(int a) {
    assert a > 0 && a < 9 : "was " + (a + 1);
    if (a == x) {
      throw new AssertionError(a - x);
    }
  }

  int locked(Object lock) {
    synchronized (lock) {
      if (x == size) {
        return x;
      }
      lock.notify();
    }
    return size;
  }

  int finallyCopies(int a) {
    try {
      if (a == x) {
        return a;
      }
      notify();
    } catch (IllegalStateException e) {
      notifyAll();
    } catch (RuntimeException e) {
    } finally {
      if (a != size) {
        x = a * 7;
      }
    }
    return x;
  }

  void nestedFinally() {
    try {
      try {
        notify();
      } finally {
        x = size;
      }
    } finally {
      notifyAll();
    }
  }

  String concatenation(String text, int a) {
    text += a;
    return text + (a - x) + text;
  }

  void nearMissOfConcatenation(StringBuilder text, int a) {
    text.append(a);
  }

  boolean truthValues(int a, boolean p) {
    size = p ? 7 : 9;
    return a == x;
  }

  void arrays(String text) {
    text = String.format(text);
    text = String.format(text, text, x);
    int[] listed = {x, 7};
    int[] sized = new int[7];
    sized[3] = x;
  }
}
