package reruns;

/** A file that its test reads changes. */
class DataFile {
  static boolean isOver(int x) {
    return x > 10;
  }
}
