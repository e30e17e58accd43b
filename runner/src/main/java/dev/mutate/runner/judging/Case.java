package dev.mutate.runner.judging;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.history.ModuleHistory;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.setup.Subject;
import java.util.BitSet;

/**
 * One module as it comes before the court.
 *
 * @param ledger where its verdicts go
 * @param history where they are kept
 */
public record Case(
    Subject subject,
    Recording recording,
    Dependencies dependencies,
    Ledger ledger,
    ModuleHistory history) {

  /**
   * The slow tests that infect a mutant, and yet cannot notice it: it changes a result that every
   * caller drops, and they use no reflection. The quick ones still run, as a check on that
   * argument.
   */
  BitSet blindTo(MutantProbe probe) {
    BitSet blind = new BitSet();
    if (probe.mutant().operator() == Operator.RETURN_CONSTANT) {
      recording.units(recording.coverage().infecting(probe.number())).stream()
          .filter(unit -> unit.isSlow() && recording.spread().isIsolated(unit.index()))
          .forEach(unit -> blind.set(unit.index()));
    }
    // Asked last, since it may have to read all the classes.
    return blind.isEmpty() || isResultDropped(probe.mutant()) ? blind : new BitSet();
  }

  private boolean isResultDropped(Mutant mutant) {
    Program program = subject.program();
    Routine method =
        program
            .classes()
            .routine(mutant.className().replace('.', '/'), mutant.method(), mutant.descriptor());
    return method != null && program.calls().isResultIgnored(method);
  }
}
