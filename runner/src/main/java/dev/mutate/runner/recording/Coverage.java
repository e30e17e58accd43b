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
  private final BitSet hitSlots = new BitSet();
  private final Map<Integer, BitSet> unitsBySlot = new HashMap<>();

  Coverage(Pass pass) {
    pass.all().forEach(stretch -> Hits.forEach(stretch, (slot, count) -> hitSlots.set(slot)));
    for (int index = 0; index < pass.units().size(); index++) {
      int unit = index;
      for (Event.Measured stretch : pass.chargedTo(pass.units().get(unit).id())) {
        Hits.forEach(
            stretch,
            (slot, count) -> unitsBySlot.computeIfAbsent(slot, key -> new BitSet()).set(unit));
      }
    }
  }

  public boolean isReached(int probe) {
    return hitSlots.get(Hits.reachSlot(probe)) || isInfected(probe);
  }

  public boolean isInfected(int probe) {
    return hitSlots.get(Hits.infectionSlot(probe));
  }

  public BitSet infecting(int probe) {
    return units(Hits.infectionSlot(probe));
  }

  public BitSet reaching(int probe) {
    BitSet units = units(Hits.reachSlot(probe));
    units.or(infecting(probe));
    return units;
  }

  private BitSet units(int slot) {
    BitSet found = unitsBySlot.get(slot);
    return found == null ? new BitSet() : (BitSet) found.clone();
  }
}
