package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Which units reach and infect each probe when the suite runs in a fresh JVM. Sets of units hold
 * their indexes, and are the caller's to change.
 */
public final class Coverage {
  private final long[] totals;
  private final long[] secondTotals;
  private final Map<Integer, BitSet> unitsBySlot = new HashMap<>();
  private final Map<Integer, BitSet> onceUnitsBySlot = new HashMap<>();

  Coverage(Pass first, Pass second, int probes) {
    totals = first.totals(probes);
    secondTotals = second.totals(probes);
    for (int index = 0; index < first.units().size(); index++) {
      int unit = index;
      String id = first.units().get(unit).id();
      Map<Integer, Long> surplus = new HashMap<>();
      for (Event.Measured stretch : first.chargedTo(id)) {
        Hits.forEach(stretch, (slot, count) -> add(unitsBySlot, slot, unit));
        count(stretch, 1, surplus);
      }
      second.chargedTo(id).forEach(stretch -> count(stretch, -1, surplus));
      surplus.entrySet().stream()
          .filter(slot -> slot.getValue() > 0)
          .forEach(slot -> add(onceUnitsBySlot, slot.getKey(), unit));
    }
  }

  private static void add(Map<Integer, BitSet> units, int slot, int unit) {
    units.computeIfAbsent(slot, key -> new BitSet()).set(unit);
  }

  private void count(Event.Measured stretch, int sign, Map<Integer, Long> surplus) {
    Hits.forEach(
        stretch,
        (slot, count) -> {
          if (totals[slot] != secondTotals[slot]) {
            surplus.merge(slot, sign * count, Long::sum);
          }
        });
  }

  public boolean isReached(int probe) {
    return totals[Hits.reachSlot(probe)] > 0 || isInfected(probe);
  }

  public boolean isInfected(int probe) {
    return totals[Hits.infectionSlot(probe)] > 0;
  }

  /**
   * Whether the probe is in code that ran once and left its result behind, such as a static
   * initializer or a cache. The sign is that the suite, run again in the same JVM, infected it a
   * different number of times.
   */
  public boolean needsFreshState(int probe) {
    int slot = Hits.infectionSlot(probe);
    return totals[slot] != secondTotals[slot];
  }

  public BitSet infecting(int probe) {
    return copy(unitsBySlot, Hits.infectionSlot(probe));
  }

  /** The units that infected the probe more often than when they ran again. */
  public BitSet infectingOnce(int probe) {
    return copy(onceUnitsBySlot, Hits.infectionSlot(probe));
  }

  public BitSet reaching(int probe) {
    BitSet units = copy(unitsBySlot, Hits.reachSlot(probe));
    units.or(infecting(probe));
    return units;
  }

  private static BitSet copy(Map<Integer, BitSet> units, int slot) {
    BitSet found = units.get(slot);
    return found == null ? new BitSet() : (BitSet) found.clone();
  }
}
