package dev.mutate.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How the flags of each rule fared against the subjects' own tests. */
record EquivalenceReport(List<Flagged> flagged) {
  private static final double MOST_LIKELY_KILLED = 0.02;

  private List<Flagged> at(String level) {
    return flagged.stream().filter(each -> each.flag().level().equals(level)).toList();
  }

  private static int count(List<Flagged> mutants, Predicate<Flagged> kind) {
    return (int) mutants.stream().filter(kind).count();
  }

  boolean meetsTargets() {
    return count(at("proven"), Flagged::isKilled) == 0
        && count(at("likely"), Flagged::isKilled) <= MOST_LIKELY_KILLED * at("likely").size();
  }

  Markdown addTo(Markdown report) {
    List<List<String>> rows = new ArrayList<>();
    for (String level : List.of("proven", "likely")) {
      at(level).stream()
          .collect(
              Collectors.groupingBy(each -> each.flag().rule(), TreeMap::new, Collectors.toList()))
          .forEach((rule, mutants) -> rows.add(row(Markdown.code(rule), level, mutants)));
      rows.add(row("All", level, at(level)));
    }
    return report
        .table(List.of("Rule", "Level", "Flagged", "Reached by tests", "Killed"), rows)
        .findings(
            "False flags",
            List.of("Place", "Mutant", "Level", "Reason"),
            flagged.stream()
                .filter(Flagged::isKilled)
                .map(
                    each ->
                        List.of(
                            each.file() + ":" + each.line(),
                            Markdown.code(each.description()),
                            each.flag().level(),
                            each.flag().reason()))
                .toList());
  }

  private static List<String> row(String rule, String level, List<Flagged> mutants) {
    return List.of(
        rule,
        level,
        String.valueOf(mutants.size()),
        String.valueOf(count(mutants, each -> each.isKilled() || each.status().equals("survived"))),
        Markdown.share(count(mutants, Flagged::isKilled), mutants.size()));
  }
}
