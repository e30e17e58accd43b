class Statements {
  int x;
  int size = x * x; // * became /; assignment to size removed

  Statements() {}

  Statements(int a) {
    notify(); // call to notify() removed
  }

  void assertions(int a) {
    assert a > 0 && a < 9 : "was " + (a + 1);
    if (a == x) { // == became !=
      throw new AssertionError(a - x); // - became +
    }
  }

  int locked(Object lock) {
    synchronized (lock) {
      if (x == size) { // == became !=
        return x; // return value became 0
      }
      lock.notify(); // call to notify() removed
    }
    return size; // return value became 0
  }

  int finallyCopies(int a) {
    try {
      if (a == x) { // == became !=
        return a; // return value became 0
      }
      notify(); // call to notify() removed
    } catch (IllegalStateException e) {
      notifyAll(); // call to notifyAll() removed
    } catch (RuntimeException e) {
    } finally {
      if (a != size) { // != became ==
        x = a * 7; // 7 became 8; * became /; assignment to x removed
      }
    }
    return x; // return value became 0
  }

  void nestedFinally() {
    try {
      try {
        notify(); // call to notify() removed
      } finally {
        x = size; // assignment to x removed
      }
    } finally {
      notifyAll(); // call to notifyAll() removed
    }
  }

  String concatenation(String text, int a) {
    text += a;
    return text + (a - x) + text; // - became +; return value became ""
  }

  void nearMissOfConcatenation(StringBuilder text, int a) {
    text.append(a); // call to append() removed
  }

  boolean truthValues(int a, boolean p) {
    size = p ? 7 : 9; // p became !p; 7 became 8; 9 became 10; assignment to size removed
    return a == x; // == became !=; return value became false; return value became true
  }

  void arrays(String text) {
    text = String.format(text);
    text = String.format(text, text, x);
    int[] listed = {x, 7}; // 7 became 8
    int[] sized = new int[7]; // 7 became 8
    sized[3] = x; // 3 became 4
  }
}
