import java.util.Objects;

class Cases {
  static class Base {
    int count;

    void prepare() {}
  }

  static final class Prepared extends Base {
    @Override
    void prepare() {
      count = 3;
    }
  }

  public static int storedAgain(int value) {
    Base base = new Base();
    base.count = value;
    if (base.count == 3) {
      base.count = 3; // proven: assignment to count removed
    }
    return base.count;
  }

  public static int storedAgainAfterACall(int value) {
    Base base = new Prepared();
    base.count = value;
    base.prepare();
    base.count = value; // killable: assignment to count removed
    return base.count;
  }

  public static int checkedAgain(String text) {
    int length = text.length();
    Objects.requireNonNull(text); // proven: call to requireNonNull() removed
    requireSize(length); // proven: call to requireSize() removed
    text.trim(); // proven: call to trim() removed
    return length;
  }

  public static int checkedOnce(String text, int size) {
    Objects.requireNonNull(text); // killable: call to requireNonNull() removed
    requireSize(size); // killable: call to requireSize() removed
    return size;
  }

  static void requireSize(int size) {
    if (size < 0) {
      throw new IllegalArgumentException();
    }
  }

  public static int aHook(int a) {
    Prepared prepared = new Prepared();
    Base base = prepared;
    base.prepare(); // killable: call to prepare() removed
    return prepared.count;
  }
}
