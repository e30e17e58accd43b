package dev.mutate.runner.judging;

import dev.mutate.runner.recording.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds, by halving, the few of many tests that an outcome needs. */
final class Narrowing {
  private Narrowing() {}

  /** Runs some tests, and says whether the outcome is the wanted one. */
  @FunctionalInterface
  interface Check<T> {
    boolean holdsFor(List<T> some) throws InterruptedException;
  }

  /**
   * A part that the check was seen to hold for, in the given order. If more never harms, none of it
   * can be spared.
   *
   * @param all what the check holds for
   */
  static <T> List<T> least(List<T> all, Check<T> check) throws InterruptedException {
    List<T> needed = new ArrayList<>();
    List<T> rest = all;
    while (!rest.isEmpty() && !check.holdsFor(List.copyOf(needed))) {
      int tooFew = 0;
      int enough = rest.size();
      while (enough - tooFew > 1) {
        int middle = (tooFew + enough) / 2;
        if (check.holdsFor(
            Stream.concat(rest.subList(0, middle).stream(), needed.stream()).toList())) {
          enough = middle;
        } else {
          tooFew = middle;
        }
      }
      needed.add(0, rest.get(enough - 1));
      rest = rest.subList(0, enough - 1);
    }
    return needed;
  }

  /** In the suite's order, and each once. */
  static List<Unit> joined(List<Unit> some, List<Unit> others) {
    return Stream.concat(some.stream(), others.stream())
        .distinct()
        .sorted(Comparator.comparingInt(Unit::index))
        .toList();
  }
}
