package dev.mutate.benchmarks;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs of Mutate that should give each mutant the same verdict. */
final class Comparison {
  private final List<String> names = new ArrayList<>();
  private final List<List<String>> costs = new ArrayList<>();
  private final List<Map<String, Mutant>> runs = new ArrayList<>();
  private final Map<String, Mutant> mutants = new LinkedHashMap<>();

  void add(String name, Run<Mutant> run) {
    names.add(name);
    costs.add(List.of(name, Markdown.time(run.cost()), Markdown.memory(run.cost())));
    runs.add(run.mutants().stream().collect(toMap(Mutant::id, mutant -> mutant)));
    run.mutants().forEach(mutant -> mutants.putIfAbsent(mutant.id(), mutant));
  }

  /** The mutants on which two runs disagree, or that some run lacks. */
  List<Mutant> differences() {
    return mutants.values().stream().filter(mutant -> !isAgreed(mutant.id())).toList();
  }

  private boolean isAgreed(String id) {
    List<Verdict> verdicts =
        runs.stream()
            .map(run -> run.get(id))
            .map(mutant -> mutant == null ? Verdict.UNJUDGED : mutant.verdict())
            .toList();
    return verdicts.stream().allMatch(verdict -> verdicts.stream().allMatch(verdict::agreesWith));
  }

  Markdown addTo(Markdown report) {
    List<Mutant> differences = differences();
    return report
        .table(List.of("Run", "Wall time", "Peak memory"), costs)
        .paragraph(
            "Verdicts that agree: "
                + Markdown.share(mutants.size() - differences.size(), mutants.size()))
        .findings(
            "Verdicts that differ",
            Stream.concat(Stream.of("Place", "Operator", "Description", "Id"), names.stream())
                .toList(),
            differences.stream().map(this::row).toList());
  }

  private List<String> row(Mutant mutant) {
    return Stream.concat(
            Stream.of(
                mutant.place(),
                mutant.operator(),
                Markdown.code(mutant.description()),
                mutant.id()),
            runs.stream()
                .map(run -> run.get(mutant.id()))
                .map(found -> found == null ? "absent" : found.status()))
        .toList();
  }
}
