package reruns;

/** A folder that its test lists gets a file. */
class Listed {
  static boolean isOver(int x) {
    return x > 10;
  }
}
