package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SummaryTest {
  @Test
  void scoresDifferInWhatTheySetAside() {
    Summary summary = new Summary(100, 4, 10, 5, 5, 7, 2, 0, 12, 0);
    assertThat(summary.total()).isEqualTo(120);
    assertThat(summary.score()).hasValue(86.96);
    assertThat(summary.strictScore()).hasValue(83.33);
    assertThat(summary.coveredScore()).hasValue(90.91);
  }

  @Test
  void errorsAndPendingMutantsAreNotScored() {
    Mutant mutant =
        new Mutant("0", "A", "a", "()V", "A.java", 1, Operator.MATH, "+ became -", "0", null);
    Summary summary =
        Summary.of(
            List.of(
                new JudgedMutant(mutant, Verdict.PENDING),
                new JudgedMutant(mutant, Verdict.error("lost"))));
    assertThat(summary.score()).isEmpty();
    assertThat(summary.complete()).isFalse();
    assertThat(summary.errors()).isEqualTo(1);
  }
}
