package reruns;

/** A resource that its test reads changes. */
class Resource {
  static boolean isOver(int x) {
    return x > 10;
  }
}
