package dev.mutate.benchmarks;

import dev.mutate.benchmarks.Trial.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of reruns, each beside a clean run, and what was wrong with them. */
final class RerunReport {
  private final String title;
  private final List<String> header;
  private final List<List<String>> rows = new ArrayList<>();
  private final Markdown notes = new Markdown();
  private boolean passed = true;

  /** The columns are those that say which rerun a row is about. */
  RerunReport(String title, String... columns) {
    this.title = title;
    this.header =
        Stream.concat(
                Stream.of(columns),
                Stream.of("Executed", "Reused", "Rerun", "Clean run", "Ratio", "Differ"))
            .toList();
  }

  /** A rerun that must agree with the clean run. */
  void addCompared(String name, Outcome rerun, Outcome clean, String... cells) {
    Comparison comparison = Comparison.strict();
    comparison.add("Clean run", clean.run());
    comparison.add("Rerun", rerun.run());
    int differences = comparison.differences().size();
    passed &= differences == 0;
    comparison.addDifferencesTo(notes, "Verdicts that differ: " + name);
    add(name, rerun, clean, String.valueOf(differences), cells);
  }

  /** A rerun beside a clean run of other code, whose time alone is of use. */
  void addTimed(String name, Outcome rerun, Outcome clean, String... cells) {
    add(name, rerun, clean, "", cells);
  }

  private void add(String name, Outcome rerun, Outcome clean, String differences, String... cells) {
    List<String> row = new ArrayList<>(List.of(name));
    row.addAll(List.of(cells));
    row.add(Markdown.share(rerun.executed(), rerun.results().summary().total()));
    row.add(String.valueOf(rerun.results().summary().reused()));
    row.addAll(List.of(Markdown.time(rerun.cost()), Markdown.time(clean.cost())));
    row.addAll(List.of(hundredths(ratio(rerun, clean)), differences));
    rows.add(row);
    System.err.println("  " + String.join(" | ", row));
  }

  void requireNoneExecuted(String name, Outcome rerun) {
    if (rerun.executed() > 0) {
      passed = false;
      note(
          "**%s executed %d mutants, and should have executed none.**"
              .formatted(name, rerun.executed()));
    }
  }

  void addMedians(List<Outcome> reruns, Outcome clean) {
    double share =
        median(
            reruns.stream().map(run -> 100.0 * run.executed() / run.results().summary().total()));
    double ratio = median(reruns.stream().map(run -> ratio(run, clean)));
    note(
        "Medians: %s%% of the mutants executed, in %s of the clean run's time."
            .formatted(hundredths(share), hundredths(ratio)));
  }

  void note(String text) {
    notes.paragraph(text);
  }

  boolean passed() {
    return passed;
  }

  /**
   * How many of the mutants that both runs have got another verdict: what a stale history would
   * miss.
   */
  static long changedVerdicts(Outcome before, Outcome after) {
    Map<String, Verdict> earlier =
        before.results().mutants().stream().collect(Collectors.toMap(Mutant::id, Mutant::verdict));
    return after.results().mutants().stream()
        .filter(mutant -> earlier.getOrDefault(mutant.id(), mutant.verdict()) != mutant.verdict())
        .count();
  }

  private static double ratio(Outcome rerun, Outcome clean) {
    return rerun.cost().seconds() / clean.cost().seconds();
  }

  private static double median(Stream<Double> values) {
    List<Double> sorted = values.sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Rounded up, so that a figure just over a limit never seems to keep it. */
  private static String hundredths(double value) {
    return BigDecimal.valueOf(value).setScale(2, RoundingMode.UP).toPlainString();
  }

  @Override
  public String toString() {
    return new Markdown().heading(title).table(header, rows) + "\n" + notes;
  }
}
