package reruns;

/** A method that it calls changes. */
class Callee {
  static int limit() {
    return 10;
  }

  static boolean isOver(int x) {
    return x > limit();
  }
}
