import java.util.Objects;

class Cases {
  static final class Counter {
    int count;
    String name;

    Counter(String name) {
      this.name = name.trim();
      count = 0; // proven: assignment to count removed
    }
  }

  static class Base {
    Base() {
      prepare();
    }

    void prepare() {}
  }

  static final class Prepared extends Base {
    int count;

    Prepared() {
      count = 0; // killable: assignment to count removed
    }

    @Override
    void prepare() {
      count = 3;
    }
  }

  public static String made(String name) {
    return new Counter(name).name + new Counter(name).count + new Prepared().count;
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
