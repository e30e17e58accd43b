package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The probes in code that ran once and left its result behind. See {@link Repetition}. */
public final class OneTimeCode {
  /** Less than this may be no more than the JVM's warming up. */
  private static final Duration COSTLY = Duration.ofMillis(500);

  private final SuiteTrace suite;
  private final List<Unit> units;
  private final BitSet slots = new BitSet();
  private final Map<Integer, List<Unit>> makersBySlot = new HashMap<>();

  OneTimeCode(SuiteTrace suite, List<Unit> units) {
    this.suite = suite;
    this.units = units;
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

  /** Whether a maker only set off static initializers there, as any other test would have. */
  public boolean onlyInitializes(Unit maker, int probe) {
    return Arrays.binarySearch(
            suite.units().get(maker.index()).slots().initial(), Hits.infectionSlot(probe))
        >= 0;
  }

  /**
   * The units from the first maker on, if all of them take less time than it took to make the
   * result. Any may read it through a framework, and trying them costs less than making it again.
   */
  public List<Unit> heirs(int probe) {
    if (makers(probe).isEmpty()) {
      return List.of();
    }
    Unit first = makers(probe).get(0);
    Duration making = first.longest().minus(first.time());
    List<Unit> heirs = units.subList(first.index(), units.size());
    Duration trying = heirs.stream().map(Unit::time).reduce(Duration.ZERO, Duration::plus);
    return making.compareTo(COSTLY) > 0 && making.compareTo(trying) > 0 ? heirs : List.of();
  }
}
