package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.digest.Outside;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** How far the state that a mutant leaves behind can spread through the suite. */
public final class Spread {
  private final SuiteTrace suite;
  private final BitSet meetingOutside;
  private final BitSet writingOutside;

  /**
   * The units that can meet that state.
   *
   * @param isOpen whether a field that the sources may change leads to a write outside the project
   */
  public record Range(BitSet units, boolean isOpen) {}

  Spread(SuiteTrace suite, BitSet meetingOutside, BitSet writingOutside) {
    this.suite = suite;
    this.meetingOutside = meetingOutside;
    this.writingOutside = writingOutside;
  }

  /**
   * These units, and the later ones that a static field leads to from there. After one that writes
   * outside the project, those are all that are not isolated. Empty if one leaves a setting of the
   * JDK changed, which any test may notice.
   *
   * @param strays the units that may write anywhere, since the mutant leads them to new state
   */
  public Optional<Range> from(BitSet sources, BitSet strays) {
    // Under the mutant, code may change a table that it otherwise only reads.
    return follow(sources, strays, Trace.Effects::used)
        .flatMap(
            wide ->
                follow(sources, strays, Trace.Effects::changed)
                    .map(narrow -> new Range(wide.units(), narrow.isOpen())));
  }

  private Optional<Range> follow(
      BitSet sources, BitSet strays, Function<Trace.Effects, Set<String>> taintOfSource) {
    BitSet reached = new BitSet();
    Set<String> tainted = new HashSet<>();
    boolean isOpen = false;
    for (int at = Math.max(0, sources.nextSetBit(0)); at < suite.units().size(); at++) {
      Trace.Effects effects = suite.units().get(at).effects();
      if (sources.get(at)
          || (isOpen ? !isIsolated(at) : effects.used().stream().anyMatch(tainted::contains))) {
        if (Channels.jdkSettings(effects).findAny().isPresent()) {
          return Optional.empty();
        }
        reached.set(at);
        isOpen |= writingOutside.get(at) || strays.get(at) || !effects.jdkChanges().isEmpty();
        tainted.addAll(sources.get(at) ? taintOfSource.apply(effects) : effects.changed());
      }
    }
    return Optional.of(new Range(reached, isOpen));
  }

  /** Whether a unit meets no state at all that another could have left, and leaves none. */
  public boolean isIsolated(int unit) {
    return isIsolated(suite.units().get(unit).effects(), staysInside(unit));
  }

  static boolean isIsolated(Trace.Effects effects, boolean staysInside) {
    return staysInside && effects.equals(Channels.NO_EFFECTS);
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
    Trace.Effects effects = suite.units().get(unit.index()).effects();
    return (method.outside() == Outside.WRITES && !writingOutside.get(unit.index()))
        || (method.outside() == Outside.READS && isIsolated(unit.index()))
        || !method.staticState().entrySet().stream()
            .allMatch(
                use ->
                    (use.getValue() ? effects.changed() : effects.used())
                        .contains(Channels.ofField(use.getKey())));
  }

  /** These units, and the earlier ones that may leave the state which they start from. */
  public BitSet withSuppliers(BitSet units) {
    BitSet all = new BitSet();
    Set<String> wanted = new HashSet<>();
    boolean wantsAny = false;
    for (int at = units.length() - 1; at >= 0; at--) {
      Trace.Effects effects = suite.units().get(at).effects();
      if (units.get(at)
          || (wantsAny && writingOutside.get(at))
          || !effects.jdkChanges().isEmpty()
          || effects.changed().stream().anyMatch(wanted::contains)) {
        all.set(at);
        wanted.addAll(effects.used());
        wantsAny |= !isIsolated(at);
      }
    }
    return all;
  }
}
