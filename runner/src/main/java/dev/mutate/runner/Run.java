package dev.mutate.runner;

import dev.mutate.history.History;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import java.util.Optional;

/**
 * What the modules of one run share.
 *
 * @param since the change whose mutants are wanted; empty for all
 * @param isTryout whether all that is wanted is what some relations kill
 */
record Run(
    Scope scope,
    Optional<Since> since,
    Jdk jdk,
    Settings settings,
    Scratch scratch,
    History history,
    boolean isTryout) {}
