package dev.mutate.runner;

import dev.mutate.history.History;
import dev.mutate.model.Mutant;
import dev.mutate.model.Settings;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Scratch;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What the modules of one run share.
 *
 * @param isTryout whether only the kills matter, as when relations are inferred
 * @param matrix present if every test that kills is wanted
 */
record Run(
    Optional<Since> since,
    Predicate<Mutant> isInShard,
    Jdks jdks,
    Settings settings,
    Scratch scratch,
    History history,
    boolean isTryout,
    Optional<MatrixDraft> matrix) {}
