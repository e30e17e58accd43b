package reruns;

/** Nothing that it depends on changes. */
class Bystander {
  static boolean isOver(int x) {
    return x > 10;
  }
}
