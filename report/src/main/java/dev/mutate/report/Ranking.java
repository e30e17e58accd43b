package dev.mutate.report;

import dev.mutate.model.Gap;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The open mutants of a result, in the order in which they deserve a test. */
public final class Ranking {
  private final List<List<JudgedMutant>> groups = new ArrayList<>();
  private final Map<String, Gap> gapById = new HashMap<>();

  public Ranking(Result result) {
    for (Gap gap : result.gaps()) {
      groups.add(gap.mutants());
      gap.mutants().forEach(each -> gapById.put(each.mutant().id(), gap));
    }
    for (JudgedMutant each : result.mutants()) {
      if (each.isOpen() && each.explanation().hint() == null) {
        groups.add(List.of(each));
      }
    }
  }

  /** The mutants of each gap, and then alone each that has no hint, as in an older result. */
  public List<List<JudgedMutant>> groups() {
    return Collections.unmodifiableList(groups);
  }

  public Optional<Gap> gapOf(JudgedMutant judged) {
    return Optional.ofNullable(gapById.get(judged.mutant().id()));
  }
}
