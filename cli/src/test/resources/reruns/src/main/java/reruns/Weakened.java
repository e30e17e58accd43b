package reruns;

/** Its test changes. */
class Weakened {
  static boolean isOver(int x) {
    return x > 10;
  }
}
