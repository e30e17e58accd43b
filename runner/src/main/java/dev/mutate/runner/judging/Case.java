package dev.mutate.runner.judging;

import dev.mutate.history.ModuleHistory;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.setup.Subject;
import java.util.BitSet;
import java.util.function.Predicate;

/**
 * One module as it comes before the court.
 *
 * @param ledger where its verdicts go
 * @param history where they are kept
 * @param needsReflection whether a mutant is shown to be equivalent for all but tests that use
 *     reflection
 */
public record Case(
    Subject subject,
    Recording recording,
    Dependencies dependencies,
    Ledger ledger,
    ModuleHistory history,
    Predicate<Mutant> needsReflection) {

  /**
   * The slow tests that infect a mutant, and yet cannot notice it. The quick ones check its flag.
   */
  BitSet blindTo(MutantProbe probe) {
    BitSet blind = new BitSet();
    recording.units(recording.coverage().infecting(probe.number())).stream()
        .filter(unit -> unit.isSlow() && recording.spread().isIsolated(unit.index()))
        .forEach(unit -> blind.set(unit.index()));
    // Only now, since the flags may take a while.
    return blind.isEmpty() || needsReflection.test(probe.mutant()) ? blind : new BitSet();
  }
}
