package dev.mutate.model;

import java.util.List;

/**
 * All that a run found.
 *
 * @param mutants ordered by file, line and position in the bytecode
 * @param lapses the acceptances that have no effect any more
 */
public record Result(
    List<JudgedMutant> mutants, List<LeftOutTest> leftOutTests, List<Lapse> lapses) {
  public Result {
    mutants = List.copyOf(mutants);
    leftOutTests = List.copyOf(leftOutTests);
    lapses = List.copyOf(lapses);
  }

  public Result(List<JudgedMutant> mutants, List<LeftOutTest> leftOutTests) {
    this(mutants, leftOutTests, List.of());
  }

  public Summary summary() {
    return Summary.of(mutants);
  }
}
