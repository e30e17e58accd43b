package reruns;

/** A file that its test looks for appears. */
class AbsentFile {
  static boolean isOver(int x) {
    return x > 10;
  }
}
