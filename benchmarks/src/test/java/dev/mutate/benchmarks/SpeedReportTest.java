package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.Samples.ours;
import static dev.mutate.benchmarks.Samples.pit;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SpeedReportTest {
  private static final List<Mutant> OURS =
      List.of(
          ours("a", "timed-out"),
          ours("b", "math", "| became &", "survived"),
          ours("c", "negate", "negated", "killed"),
          ours("d", "negate", "negated", "survived"));
  private static final List<PitMutant> THEIRS =
      List.of(
          pit("KILLED"),
          pit("math", "Replaced bitwise OR with AND", "MEMORY_ERROR"),
          pit("negate", "negated conditional", "KILLED"),
          pit("remove-call", "removed call to a/Slots::reset", "SURVIVED"));

  private static String report(boolean reusedPit) {
    return speed(10, reusedPit).markdown();
  }

  private static SpeedReport speed(double ourSeconds, boolean reusedPit) {
    return new SpeedReport(
        Subject.named("commons-cli"),
        2,
        new Run<>(new Cost(ourSeconds, 300L << 20), OURS),
        new Run<>(new Cost(20, 400L << 20), List.of()),
        new Run<>(new Cost(99.9, 3000L << 20), THEIRS),
        Optional.of(new Run<>(new Cost(50, 500L << 20), THEIRS)),
        reusedPit);
  }

  @Test
  void givesBothRatiosRoundedDown() {
    assertThat(report(false).lines())
        .contains(
            "| Mutate, `--operators pit` | 10.0 s | 300 MiB | 4 | 9.9x | 5.0x |",
            "| Mutate, default operators | 20.0 s | 400 MiB | 0 | 4.9x | 2.5x |",
            "| PIT, unconfigured | 99.9 s | 3000 MiB | 4 |  |  |");
  }

  @Test
  void accountsForEachOfPitsMutants() {
    assertThat(report(false).lines())
        .contains(
            "- PIT's mutants that we make: 2 of 4 (50.0%)",
            "- Verdicts that agree: 1 of 2 (50.0%)",
            "- Ambiguous, so counted as neither made nor agreeing: 1",
            "- PIT's statuses: 2 KILLED, 1 MEMORY_ERROR, 1 SURVIVED",
            "| a/Slots.java:7 | remove-call | `removed call to a/Slots::reset` | SURVIVED |",
            "| a/Slots.java:7 | negate | `negated conditional` | c killed, d survived | KILLED |",
            "| a/Slots.java:7 | math | `\\| became &` | b | survived | MEMORY_ERROR |");
  }

  @Test
  void saysWhenPitWasReused() {
    assertThat(report(true)).contains("not from one back-to-back run");
    assertThat(report(false)).doesNotContain("back-to-back");
  }

  @Test
  void theMeansAreGeometric() {
    assertThat(SpeedReport.means(List.of(speed(2, false), speed(18, false))))
        .isEqualTo("Geometric mean: 16.6 times unconfigured PIT, 8.3 times PIT with our flags.");
  }

  @Test
  void leavesOutTheRatiosToARunThatWasNotMade() {
    SpeedReport whole = speed(10, false);
    SpeedReport part =
        new SpeedReport(
            whole.subject(),
            2,
            whole.likeForLike(),
            whole.defaults(),
            whole.pit(),
            Optional.empty(),
            false);

    assertThat(part.markdown().lines())
        .contains("| Mutate, `--operators pit` | 10.0 s | 300 MiB | 4 | 9.9x |  |");
    assertThat(SpeedReport.means(List.of(whole, part)))
        .isEqualTo("Geometric mean: 9.9 times unconfigured PIT.");
  }
}
