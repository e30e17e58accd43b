package dev.mutate.model;

import java.util.List;

/**
 * All that a run found.
 *
 * @param mutants ordered by file, line and position in the bytecode
 */
public record Result(List<JudgedMutant> mutants, List<LeftOutTest> leftOutTests) {
  public Result {
    mutants = List.copyOf(mutants);
    leftOutTests = List.copyOf(leftOutTests);
  }

  public Summary summary() {
    return Summary.of(mutants);
  }
}
