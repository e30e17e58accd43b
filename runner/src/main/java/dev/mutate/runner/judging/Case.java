package dev.mutate.runner.judging;

import dev.mutate.history.ModuleHistory;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.setup.Subject;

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
    ModuleHistory history) {}
