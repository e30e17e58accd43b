package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The probes in code that ran once and left its result behind, such as a static initializer or a
 * cache. The sign is that a test, run again in the same JVM, infects them another number of times.
 */
public final class OneTimeCode {
  private final BitSet slots = new BitSet();
  private final Map<Integer, List<Unit>> makersBySlot = new HashMap<>();

  /**
   * Compares the two passes.
   *
   * @param initializing the units that ran a static initializer
   */
  OneTimeCode(Pass first, Pass second, List<Unit> units, BitSet initializing) {
    differences(first.outsideTests(), second.outsideTests()).keySet().forEach(slots::set);
    for (Unit unit : units) {
      Map<Integer, Counts> differences =
          differences(first.chargedTo(unit.id()), second.chargedTo(unit.id()));
      // With random input all counts drift, up as well as down. Then only code that is gone counts.
      boolean drifts = unit.isUnsteady() && differences.values().stream().anyMatch(Counts::grew);
      differences.forEach(
          (slot, counts) -> {
            if (!drifts || counts.second() == 0 || initializing.get(unit.index())) {
              slots.set(slot);
            }
            if (!drifts && counts.second() < counts.first()) {
              makersBySlot.computeIfAbsent(slot, key -> new ArrayList<>()).add(unit);
            }
          });
    }
  }

  private record Counts(long first, long second) {
    Counts plus(Counts other) {
      return new Counts(first + other.first, second + other.second);
    }

    boolean grew() {
      return first > 0 && second > first;
    }
  }

  private static Map<Integer, Counts> differences(
      List<Event.Measured> first, List<Event.Measured> second) {
    Map<Integer, Counts> bySlot = new HashMap<>();
    first.forEach(
        stretch ->
            Hits.forEach(
                stretch, (slot, count) -> bySlot.merge(slot, new Counts(count, 0), Counts::plus)));
    second.forEach(
        stretch ->
            Hits.forEach(
                stretch, (slot, count) -> bySlot.merge(slot, new Counts(0, count), Counts::plus)));
    bySlot.values().removeIf(counts -> counts.first() == counts.second());
    return bySlot;
  }

  /** Whether a mutant must be on from the start, with fresh static state. */
  public boolean has(int probe) {
    return slots.get(Hits.infectionSlot(probe));
  }

  /** The units that did the one-time work at this probe. */
  public List<Unit> makers(int probe) {
    return makersBySlot.getOrDefault(Hits.infectionSlot(probe), List.of());
  }
}
