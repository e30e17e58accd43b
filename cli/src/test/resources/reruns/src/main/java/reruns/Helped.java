package reruns;

/** A helper of its test changes. */
class Helped {
  static boolean isOver(int x) {
    return x > 10;
  }
}
