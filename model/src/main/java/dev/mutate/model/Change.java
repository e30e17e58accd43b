package dev.mutate.model;

import java.util.List;
import java.util.OptionalDouble;

/**
 * How a result differs from the last complete one.
 *
 * @param scoreBefore empty if that had no score, or was of other code
 * @param newSurvivors the mutants that no test kills and nobody accepted, and that were killed or
 *     did not exist
 * @param newlyKilled those that no test killed before
 */
public record Change(
    OptionalDouble scoreBefore, List<Mutant> newSurvivors, List<Mutant> newlyKilled) {
  public Change {
    newSurvivors = List.copyOf(newSurvivors);
    newlyKilled = List.copyOf(newlyKilled);
  }
}
