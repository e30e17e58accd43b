package reruns;

/** It loses a test. */
class Deleted {
  static boolean isOver(int x) {
    return x > 10;
  }
}
