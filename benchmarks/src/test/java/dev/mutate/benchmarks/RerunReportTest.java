package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.Samples.ours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.benchmarks.Trial.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class RerunReportTest {
  private final RerunReport report = new RerunReport("Title", "Edit");
  private final Outcome clean = outcome(10, 4, ours("a", "killed"), ours("b", "survived"));

  private static Outcome outcome(double seconds, int executed, Mutant... mutants) {
    return new Outcome(
        new Cost(seconds, 0),
        new Results(new Results.Summary(4, executed, 4 - executed), List.of(mutants)));
  }

  @Test
  void passesARerunThatAgrees() {
    report.addCompared("One", outcome(2, 1, ours("a", "timed-out"), ours("b", "survived")), clean);

    assertThat(report.passed()).isTrue();
    assertThat(report.toString())
        .contains("| One | 1 of 4 (25.0%) | 3 | 2.0 s | 10.0 s | 0.20 | 0 |");
  }

  @Test
  void listsAStaleLineAndAStaleEquivalence() {
    Mutant moved =
        new Mutant(
            "a", "a.Slots", "merge", "()I", "a/Slots.java", 9, "boundary", "", "killed", null);

    report.addCompared("One", outcome(2, 0, moved, ours("b", "equivalent")), clean);

    assertThat(report.passed()).isFalse();
    assertThat(report.toString())
        .contains(
            "differ: One", "| a | killed | killed on line 9 |", "| b | survived | equivalent |");
  }

  @Test
  void failsANeedlessRun() {
    report.requireNoneExecuted("One", outcome(1, 0));
    assertThat(report.passed()).isTrue();

    report.requireNoneExecuted("Two", outcome(1, 2));
    assertThat(report.passed()).isFalse();
    assertThat(report.toString()).contains("Two executed 2 mutants");
  }

  @Test
  void givesMedians() {
    report.addMedians(List.of(outcome(9, 4), outcome(1, 0), outcome(3.331, 1)), clean);

    assertThat(report.toString()).contains("25.00% of the mutants executed, in 0.34 of");
  }

  @Test
  void aNewMutantIsNoChangedVerdict() {
    Outcome later =
        outcome(1, 0, ours("a", "survived"), ours("b", "survived"), ours("c", "killed"));

    assertThat(RerunReport.changedVerdicts(clean, later)).isEqualTo(1);
  }
}
