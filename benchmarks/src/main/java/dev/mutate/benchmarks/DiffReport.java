package dev.mutate.benchmarks;

import java.util.List;

/** How many mutants have a diff, and what became of those that were tried. */
record DiffReport(List<Diffed> mutants, List<Tried> sample) {
  private static final int LEAST_PERCENT = 95;

  /** What comes of a source with one diff applied. */
  enum Outcome {
    MISPLACED("The original text is not there"),
    NOT_COMPILED("Does not compile"),
    FAILS("Fails a test"),
    PASSES("Passes the tests");

    private final String text;

    Outcome(String text) {
      this.text = text;
    }
  }

  record Tried(Diffed mutant, Outcome outcome) {
    boolean agrees() {
      return outcome == Outcome.FAILS
          ? mutant.verdict() == Verdict.KILLED
          : outcome == Outcome.PASSES && mutant.verdict().passesTheTests();
    }
  }

  boolean meetsTargets() {
    return 100L * withDiff() >= (long) LEAST_PERCENT * mutants.size()
        && sample.stream().allMatch(Tried::agrees);
  }

  private int withDiff() {
    return (int) mutants.stream().filter(each -> each.diff() != null).count();
  }

  Markdown addTo(Markdown report) {
    return report
        .table(
            List.of("Check", "Mutants"),
            List.of(
                List.of("Has a diff", Markdown.share(withDiff(), mutants.size())),
                List.of("Killed, and the edited source fails a test", agreement(false)),
                List.of("Not killed, and the edited source passes", agreement(true))))
        .findings(
            "Diffs that disagree",
            List.of("Id", "Place", "Mutant", "Status", "Edited source"),
            sample.stream().filter(each -> !each.agrees()).map(DiffReport::row).toList());
  }

  private String agreement(boolean passesTheTests) {
    List<Tried> tried =
        sample.stream()
            .filter(each -> each.mutant().verdict().passesTheTests() == passesTheTests)
            .toList();
    return Markdown.share((int) tried.stream().filter(Tried::agrees).count(), tried.size());
  }

  private static List<String> row(Tried tried) {
    Diffed mutant = tried.mutant();
    return List.of(
        mutant.id(),
        mutant.file() + ":" + mutant.line(),
        Markdown.code(mutant.description()),
        mutant.status(),
        tried.outcome().text);
  }
}
