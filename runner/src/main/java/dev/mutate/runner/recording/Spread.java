package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.digest.MethodDigest;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** How far the state that a mutant leaves behind can spread through the suite. */
public final class Spread {
  private final SuiteTrace suite;
  private final BitSet callingOutside;

  Spread(SuiteTrace suite, BitSet callingOutside) {
    this.suite = suite;
    this.callingOutside = callingOutside;
  }

  /**
   * These units, and the later ones that a static field leads to from there. Empty if one of them
   * calls code outside the project, from where state could get anywhere.
   */
  Optional<BitSet> from(BitSet infecting) {
    BitSet reached = new BitSet();
    Set<String> tainted = new HashSet<>();
    for (int at = Math.max(0, infecting.nextSetBit(0)); at < suite.units().size(); at++) {
      Trace.Effects effects = suite.units().get(at).effects();
      if (infecting.get(at) || effects.used().stream().anyMatch(tainted::contains)) {
        if (callingOutside.get(at)) {
          return Optional.empty();
        }
        reached.set(at);
        // Under the mutant, code may change a table that it otherwise only reads.
        tainted.addAll(infecting.get(at) ? effects.used() : effects.changed());
      }
    }
    return Optional.of(reached);
  }

  /** Whether a method leads further than all that a unit did in the recording. */
  public boolean isWidenedBy(MethodDigest method, Unit unit) {
    Set<String> used = suite.units().get(unit.index()).effects().used();
    return method.callsOutside()
        || !method.staticState().keySet().stream().map(Channels::ofField).allMatch(used::contains);
  }
}
