package dev.mutate.runner;

import dev.mutate.model.Matrix;
import dev.mutate.model.Mutant;
import dev.mutate.model.ProjectModule;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.judging.Court;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The matrix of a run, to which each suite adds its part. */
public final class MatrixDraft {
  private final Map<ProjectModule, Matrix> parts =
      Collections.synchronizedMap(new LinkedHashMap<>());

  /** Among the mutants of the suite whose turn it is. */
  private volatile Set<Mutant> earlierKills = Set.of();

  /**
   * Starts a suite's turn.
   *
   * @param killed the mutants that it sees, and that need no verdict from it
   */
  void open(ProjectModule module, Stream<Mutant> killed) {
    earlierKills = killed.collect(Collectors.toSet());
    parts.put(module, Matrix.UNFINISHED);
  }

  boolean hasEarlierKills() {
    return !earlierKills.isEmpty();
  }

  void fill(ProjectModule module, Court court, List<MutantProbe> probes)
      throws InterruptedException {
    put(module, court.poll(probes, earlierKills::contains, module));
  }

  void put(ProjectModule module, Matrix part) {
    parts.put(module, part);
  }

  /** All suites together. It is incomplete if one has not had its whole turn. */
  public Matrix matrix() {
    return List.copyOf(parts.values()).stream().reduce(Matrix.EMPTY, Matrix::plus);
  }
}
