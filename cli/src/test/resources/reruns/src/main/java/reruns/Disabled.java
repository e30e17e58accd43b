package reruns;

/** One of its tests is disabled. */
class Disabled {
  static boolean isOver(int x) {
    return x > 10;
  }
}
