package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The probes in code that ran once and left its result behind. See {@link Repetition}. */
public final class OneTimeCode {
  private final BitSet slots = new BitSet();
  private final Map<Integer, List<Unit>> makersBySlot = new HashMap<>();

  OneTimeCode(SuiteTrace suite, List<Unit> units) {
    suite.all().flatMapToInt(trace -> IntStream.of(trace.slots().once())).forEach(slots::set);
    for (Unit unit : units) {
      for (int slot : suite.units().get(unit.index()).slots().made()) {
        makersBySlot.computeIfAbsent(slot, key -> new ArrayList<>()).add(unit);
      }
    }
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
