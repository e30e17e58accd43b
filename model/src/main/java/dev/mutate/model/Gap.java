package dev.mutate.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One missing test: the open mutants that have one cause.
 *
 * @param rank 1 for the test most worth writing
 * @param mutants the weightiest first
 */
public record Gap(int rank, List<JudgedMutant> mutants) {
  public Gap {
    mutants = List.copyOf(mutants);
  }

  /** The gaps of a run's mutants, ranked. Equals keep the order of the mutants. */
  static List<Gap> among(List<JudgedMutant> mutants) {
    Map<String, List<JudgedMutant>> byCause = new LinkedHashMap<>();
    for (JudgedMutant each : mutants) {
      if (each.isOpen() && each.explanation().hint() != null) {
        byCause.computeIfAbsent(hintOf(each).cause(), cause -> new ArrayList<>()).add(each);
      }
    }
    List<List<JudgedMutant>> groups = new ArrayList<>(byCause.values());
    groups.forEach(group -> group.sort(Comparator.comparingInt(each -> -hintOf(each).weight())));
    groups.sort(Comparator.comparingDouble(group -> -worth(group)));
    return IntStream.range(0, groups.size())
        .mapToObj(at -> new Gap(at + 1, groups.get(at)))
        .toList();
  }

  /**
   * A line counts by its weightiest mutant. Each further line adds less, so that a long untested
   * method does not outweigh all else.
   */
  private static double worth(List<JudgedMutant> group) {
    Set<String> lines = new HashSet<>();
    double worth = 0;
    for (JudgedMutant each : group) {
      if (lines.add(each.mutant().file() + ":" + each.mutant().line())) {
        worth += hintOf(each).weight() / Math.sqrt(lines.size());
      }
    }
    return worth;
  }

  private static Hint hintOf(JudgedMutant mutant) {
    return requireNonNull(mutant.explanation().hint());
  }

  /** The mutant that stands for the others. */
  public JudgedMutant lead() {
    return mutants.get(0);
  }

  public Hint hint() {
    return hintOf(lead());
  }
}
