package dev.mutate.runner.judging;

import dev.mutate.runner.recording.Unit;
import java.time.Duration;
import java.util.List;

/**
 * How a unit runs apart from its suite.
 *
 * @param units itself and those that it needs; empty if it does not reliably pass at all
 * @param needsJvm whether it fails in a new class loader, so that only a JVM gives it fresh state
 * @param isRepeatable whether it passes again on the state that it left
 * @param time zero if it is disabled
 * @param setUp what its outermost class takes outside its units
 * @param classes those that hold its test methods
 */
record Footing(
    Unit unit,
    List<Unit> units,
    boolean needsJvm,
    boolean isRepeatable,
    Duration time,
    Duration setUp,
    List<String> classes) {
  static Footing none(Unit unit) {
    return new Footing(unit, List.of(), false, false, unit.time(), Duration.ZERO, List.of());
  }

  boolean isFirm() {
    return !units.isEmpty();
  }

  Stand.Place fresh() {
    return needsJvm ? Stand.Place.FRESH_JVM : Stand.Place.NEW_SCRATCH;
  }

  /** Makes the long-lived state new, and runs the units on it without a mutant. */
  boolean passesAnew(Stand stand) throws InterruptedException {
    if (needsJvm) {
      stand.clear();
    }
    return stand.control(units, needsJvm ? Stand.Place.WARM : Stand.Place.NEW_WARM).passed();
  }
}
