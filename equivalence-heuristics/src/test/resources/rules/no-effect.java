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

  static class Counted {
    static int count;
  }

  static final class Counting extends Counted {
    static {
      count++;
    }

    static void load() {}
  }

  interface Marked {
    int MARK = Counted.count++;

    default void mark() {}
  }

  static final class Marking implements Marked {
    static void load() {}
  }

  static final class Failing {
    static final int PORT = Integer.parseInt("none");

    static void load() {}
  }

  public static int initializers(boolean fails) {
    Counting.load(); // killable: call to load() removed
    Marking.load(); // killable: call to load() removed
    if (fails) {
      Failing.load(); // killable: call to load() removed
    }
    return Counted.count;
  }

  public static int aHook(int a) {
    Prepared prepared = new Prepared();
    Base base = prepared;
    base.prepare(); // killable: call to prepare() removed
    return prepared.count;
  }
}
