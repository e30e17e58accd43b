package reruns;

/** An initializer changes that another test ran first. */
class Initialized {
  static class Table {
    static final int[] LIMITS = {10};
  }

  static boolean isOver(int x) {
    return x > Table.LIMITS[0];
  }
}
