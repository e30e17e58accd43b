package reruns;

/** The test that fills its cache goes, and another takes over. */
class Cached {
  private static Integer limit;

  static int limit() {
    if (limit == null) {
      limit = Integer.parseInt("4") + 6;
    }
    return limit;
  }
}
