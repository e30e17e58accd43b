package dev.mutate.mutator;

import dev.mutate.model.Mutant;

/**
 * A mutant's switch.
 *
 * @param isWoven false if its method had no room for it, so that it must be written alone
 */
public record MutantProbe(int number, Mutant mutant, boolean isWoven) {}
