package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which units reach and infect each probe. Sets of units hold their indexes, and are the caller's.
 */
public final class Coverage {
  private final long[] firstTotals;
  private final long[] secondTotals;
  private final Map<Integer, BitSet> unitsBySlot = new HashMap<>();

  Coverage(Pass first, Pass second, int probes) {
    firstTotals = first.totals(probes);
    secondTotals = second.totals(probes);
    for (int index = 0; index < first.units().size(); index++) {
      int unit = index;
      for (Pass pass : List.of(first, second)) {
        for (Event.Measured stretch : pass.chargedTo(first.units().get(unit).id())) {
          Hits.forEach(
              stretch,
              (slot, count) -> unitsBySlot.computeIfAbsent(slot, key -> new BitSet()).set(unit));
        }
      }
    }
  }

  public boolean isReached(int probe) {
    return isHit(Hits.reachSlot(probe)) || isInfected(probe);
  }

  public boolean isInfected(int probe) {
    return isHit(Hits.infectionSlot(probe));
  }

  /**
   * Whether the probe is in code that ran once and left its result behind, such as a static
   * initializer or a cache. The sign is that the suite, run again in the same JVM, infected it a
   * different number of times.
   */
  public boolean needsFreshState(int probe) {
    int slot = Hits.infectionSlot(probe);
    return firstTotals[slot] != secondTotals[slot];
  }

  public BitSet infecting(int probe) {
    return units(Hits.infectionSlot(probe));
  }

  public BitSet reaching(int probe) {
    BitSet units = units(Hits.reachSlot(probe));
    units.or(infecting(probe));
    return units;
  }

  private boolean isHit(int slot) {
    return firstTotals[slot] + secondTotals[slot] > 0;
  }

  private BitSet units(int slot) {
    BitSet units = unitsBySlot.get(slot);
    return units == null ? new BitSet() : (BitSet) units.clone();
  }
}
