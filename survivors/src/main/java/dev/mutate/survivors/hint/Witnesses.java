package dev.mutate.survivors.hint;

import org.jspecify.annotations.Nullable;

/**
 * Some tests, and the one of them that is best placed to be extended.
 *
 * @param test its place in the suite; -1 if there is none
 */
record Witnesses(int test, @Nullable String name, int count) {
  /** Such as {@code `SlotsTest#merges` and 2 more tests}. */
  String text() {
    if (name == null) {
      return Words.tests(0);
    }
    return Words.code(Words.test(name))
        + (count > 1 ? " and " + Words.tests(count - 1).replace(" ", " more ") : "");
  }
}
