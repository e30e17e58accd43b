package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.model.Bits;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Which units reach and infect each probe when the suite runs in a fresh JVM. Sets of units hold
 * their indexes, and are the caller's to change.
 */
public final class Coverage {
  private final BitSet hitSlots = new BitSet();
  private final Map<Integer, Bits> unitsBySlot = new HashMap<>();

  private final BitSet outsideSlots = new BitSet();

  public Coverage(SuiteTrace suite) {
    IntStream.of(suite.outside().slots().hit()).forEach(outsideSlots::set);
    hitSlots.or(outsideSlots);
    Map<Integer, IntStream.Builder> units = new HashMap<>();
    for (int unit = 0; unit < suite.units().size(); unit++) {
      for (int slot : suite.units().get(unit).slots().hit()) {
        hitSlots.set(slot);
        units.computeIfAbsent(slot, key -> IntStream.builder()).add(unit);
      }
    }
    units.forEach(
        (slot, some) ->
            unitsBySlot.put(
                slot, new Bits(some.build().collect(BitSet::new, BitSet::set, BitSet::or))));
  }

  /** Whether discovery, or what runs between classes, reaches the probe. */
  public boolean isReachedOutsideTests(int probe) {
    return outsideSlots.get(Hits.reachSlot(probe)) || outsideSlots.get(Hits.infectionSlot(probe));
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
    Bits found = unitsBySlot.get(slot);
    return found == null ? new BitSet() : found.toBitSet();
  }
}
