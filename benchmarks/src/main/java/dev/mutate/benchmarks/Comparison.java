package dev.mutate.benchmarks;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs of Mutate that should give each mutant the same verdict and line. */
final class Comparison {
  private final List<String> names = new ArrayList<>();
  private final List<List<String>> costs = new ArrayList<>();
  private final List<Map<String, Mutant>> runs = new ArrayList<>();
  private final Map<String, Mutant> mutants = new LinkedHashMap<>();
  private final boolean strict;

  Comparison() {
    this(false);
  }

  private Comparison(boolean strict) {
    this.strict = strict;
  }

  /** For runs with the same options, which must also agree on what is equivalent. */
  static Comparison strict() {
    return new Comparison(true);
  }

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
    List<Mutant> found = runs.stream().map(run -> run.get(id)).filter(Objects::nonNull).toList();
    return found.size() == runs.size()
        && found.stream().allMatch(one -> found.stream().allMatch(other -> agree(one, other)));
  }

  private boolean agree(Mutant one, Mutant other) {
    return one.line() == other.line()
        && one.verdict().agreesWith(other.verdict())
        && (!strict || one.verdict() == other.verdict());
  }

  Markdown addTo(Markdown report) {
    List<Mutant> differences = differences();
    report
        .table(List.of("Run", "Wall time", "Peak memory"), costs)
        .paragraph(
            "Verdicts that agree: "
                + Markdown.share(mutants.size() - differences.size(), mutants.size()));
    return addDifferencesTo(report, "Verdicts that differ");
  }

  Markdown addDifferencesTo(Markdown report, String title) {
    return report.findings(
        title,
        Stream.concat(Stream.of("Place", "Operator", "Description", "Id"), names.stream()).toList(),
        differences().stream().map(this::row).toList());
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
                .map(found -> found == null ? "absent" : status(found, mutant.line())))
        .toList();
  }

  private static String status(Mutant mutant, int expectedLine) {
    return mutant.status() + (mutant.line() == expectedLine ? "" : " on line " + mutant.line());
  }
}
