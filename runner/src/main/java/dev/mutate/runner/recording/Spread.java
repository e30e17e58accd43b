package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.digest.Outside;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How far the state that a mutant leaves behind can spread through the suite. */
public final class Spread {
  private final SuiteTrace suite;
  private final BitSet meetingOutside;
  private final BitSet writingOutside;

  /**
   * The units that can meet that state.
   *
   * @param isOpen whether it may have left the project's static fields
   */
  public record Range(BitSet units, boolean isOpen) {}

  Spread(SuiteTrace suite, BitSet meetingOutside, BitSet writingOutside) {
    this.suite = suite;
    this.meetingOutside = meetingOutside;
    this.writingOutside = writingOutside;
  }

  /**
   * These units, and the later ones that a static field leads to from there. After one that writes
   * outside the project, those are all that are not isolated. Empty if one leaves the JDK changed,
   * which any test may notice.
   *
   * @param strays the units that may write anywhere, since the mutant leads them to new state
   */
  public Optional<Range> from(BitSet sources, BitSet strays) {
    BitSet reached = new BitSet();
    Set<String> tainted = new HashSet<>();
    boolean isOpen = false;
    for (int at = Math.max(0, sources.nextSetBit(0)); at < suite.units().size(); at++) {
      Trace.Effects effects = suite.units().get(at).effects();
      if (sources.get(at)
          || (isOpen ? !isIsolated(at) : effects.used().stream().anyMatch(tainted::contains))) {
        if (!effects.jdkChanges().isEmpty()) {
          return Optional.empty();
        }
        reached.set(at);
        isOpen |= writingOutside.get(at) || strays.get(at);
        // Under the mutant, code may change a table that it otherwise only reads.
        tainted.addAll(sources.get(at) ? effects.used() : effects.changed());
      }
    }
    return Optional.of(new Range(reached, isOpen));
  }

  /** Whether a unit meets no state at all that another could have left, and leaves none. */
  public boolean isIsolated(int unit) {
    return staysInside(unit) && suite.units().get(unit).effects().used().isEmpty();
  }

  /** Whether all that a unit meets is in the project's classes. */
  public boolean staysInside(int unit) {
    return !meetingOutside.get(unit);
  }

  boolean writeOutside(BitSet units) {
    return units.intersects(writingOutside);
  }

  /** Whether a method leads further than all that a unit did in the recording. */
  public boolean isWidenedBy(MethodDigest method, Unit unit) {
    Set<String> used = suite.units().get(unit.index()).effects().used();
    return (method.outside() == Outside.WRITES && !writingOutside.get(unit.index()))
        || (method.outside() == Outside.READS && isIsolated(unit.index()))
        || !method.staticState().keySet().stream().map(Channels::ofField).allMatch(used::contains);
  }

  /**
   * The test classes of these units, and the earlier ones that may leave the state which they start
   * from. A class is taken whole, since its tear-down may check what its tests did together.
   */
  public BitSet withSuppliers(BitSet units) {
    BitSet all = new BitSet();
    Set<String> wanted = new HashSet<>();
    boolean wantsAny = false;
    for (int end = suite.units().size(), start; end > 0; end = start) {
      start = startOfClass(end - 1);
      boolean takesAny = wantsAny;
      if (IntStream.range(start, end)
          .anyMatch(
              at ->
                  units.get(at) || (takesAny && writingOutside.get(at)) || supplies(at, wanted))) {
        all.set(start, end);
        suite.units().subList(start, end).forEach(each -> wanted.addAll(each.effects().used()));
        wantsAny |= !IntStream.range(start, end).allMatch(this::isIsolated);
      }
    }
    return all;
  }

  private boolean supplies(int unit, Set<String> wanted) {
    Trace.Effects effects = suite.units().get(unit).effects();
    return !effects.jdkChanges().isEmpty() || effects.changed().stream().anyMatch(wanted::contains);
  }

  private int startOfClass(int unit) {
    String classId = suite.units().get(unit).test().classId();
    int start = unit;
    while (start > 0 && suite.units().get(start - 1).test().classId().equals(classId)) {
      start--;
    }
    return start;
  }
}
