package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * How some stretches differed when they ran again in the same JVM. Another number of hits is the
 * sign of code that ran once and left its result behind, such as an initializer or a cache.
 */
final class Repetition {
  /**
   * The hits in the first run, those of them in static initializers, and the hits in the second.
   */
  private record Counts(long first, long initial, long second) {
    Counts plus(Counts other) {
      return new Counts(first + other.first, initial + other.initial, second + other.second);
    }
  }

  private final Map<Integer, Counts> bySlot = new TreeMap<>();
  private final boolean drifts;

  /**
   * Compares the two runs.
   *
   * @param isUnsteady whether they may have had random input
   */
  Repetition(List<Event.Measured> first, List<Event.Measured> second, boolean isUnsteady) {
    first.forEach(
        stretch ->
            Hits.forEach(
                stretch,
                (slot, count) ->
                    bySlot.merge(
                        slot,
                        new Counts(count, stretch.isOfInitializer() ? count : 0, 0),
                        Counts::plus)));
    second.forEach(
        stretch ->
            Hits.forEach(
                stretch,
                (slot, count) -> bySlot.merge(slot, new Counts(0, 0, count), Counts::plus)));
    bySlot.values().removeIf(counts -> counts.first() == counts.second() && counts.initial() == 0);
    // With random input all counts drift, up as well as down. Then only code that is gone counts.
    drifts =
        isUnsteady
            && bySlot.values().stream()
                .anyMatch(counts -> counts.first() > 0 && counts.second() > counts.first());
  }

  /** The slots whose mutants need fresh state. */
  int[] once() {
    return slots(counts -> !drifts || counts.second() == 0 || counts.initial() > 0);
  }

  /** The slots where static initializers did all that the second run did not repeat. */
  int[] initial() {
    return slots(
        counts -> counts.initial() > 0 && counts.first() - counts.initial() <= counts.second());
  }

  /** The slots where the first run surely did work that the second did not repeat. */
  int[] made() {
    return slots(counts -> !drifts && counts.second() < counts.first());
  }

  /** The slots where it may have. */
  int[] mayHaveMade() {
    return slots(counts -> drifts ? counts.second() == 0 : counts.second() < counts.first());
  }

  private int[] slots(Predicate<Counts> kind) {
    return bySlot.entrySet().stream()
        .filter(entry -> kind.test(entry.getValue()))
        .mapToInt(Map.Entry::getKey)
        .toArray();
  }
}
