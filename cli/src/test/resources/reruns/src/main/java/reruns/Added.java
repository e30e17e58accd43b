package reruns;

/** It gets a test. */
class Added {
  static boolean isOver(int x) {
    return x > 10;
  }
}
