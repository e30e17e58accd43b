package reruns;

/** A constant that the compiler copies changes. */
class Constant {
  interface Limits {
    int MOST = 10;
  }

  static boolean isOver(int x) {
    return x > Limits.MOST;
  }
}
