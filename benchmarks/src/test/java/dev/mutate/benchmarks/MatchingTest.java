package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.Samples.ours;
import static dev.mutate.benchmarks.Samples.pit;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
  @Test
  void pairsLikeEditsInOrder() {
    Matching matching =
        Matching.of(
            List.of(pit("KILLED"), pit("SURVIVED")),
            List.of(ours("a", "killed"), ours("b", "killed")));

    assertThat(matching.pairs()).hasSize(2);
    assertThat(matching.differences())
        .containsExactly(new Matching.Pair(pit("SURVIVED"), ours("b", "killed")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          return-constant; replaced boolean return with true for a/Slots::merge; return value became true; return value became false
          return-constant; replaced Boolean return with False for a/Slots::merge; return value became false; return value became true
          return-constant; replaced double return with 0.0d for a/Slots::merge; return value became 0; return value became null
          return-constant; replaced Long return value with 0L for a/Slots::merge; return value became 0; return value became null
          return-constant; replaced return value with null for a/Slots::empty; return value became null; return value became an empty List
          return-constant; replaced return value with "" for a/Slots::merge; return value became ""; return value became null
          return-constant; replaced return value with Collections.emptyList for a/Slots::merge; return value became an empty List; return value became null
          remove-call; removed call to a/Slots::reset; call to reset() removed; call to resetAll() removed
          math; Replaced integer addition with subtraction; + became -; - became +
          math; Replaced long subtraction with addition; -= became +=; += became -=
          math; Replaced bitwise OR with AND; | became &; ^ became &
          math; Replaced XOR with AND; ^ became &; | became &
          math; Replaced Shift Right with Shift Left; >> became <<; >>> became <<
          math; Replaced Unsigned Shift Right with Shift Left; >>> became <<; >> became <<
          """)
  void tellsEditsApartByDescription(String operator, String pitText, String same, String nearMiss) {
    PitMutant theirs = pit(operator, pitText, "KILLED");
    Mutant right = ours("right", operator, same, "killed");
    Mutant wrong = ours("wrong", operator, nearMiss, "killed");

    assertThat(Matching.of(List.of(theirs), List.of(wrong, right)).pairs())
        .containsExactly(new Matching.Pair(theirs, right));
    assertThat(Matching.of(List.of(theirs), List.of(wrong)).notMade()).containsExactly(theirs);
  }

  @Test
  void keepsOverloadsAndLinesApart() {
    Mutant overload =
        new Mutant(
            "a", "a.Slots", "merge", "(I)I", "a/Slots.java", 7, "boundary", "", "killed", null);
    Mutant nextLine =
        new Mutant(
            "b", "a.Slots", "merge", "()I", "a/Slots.java", 8, "boundary", "", "killed", null);

    assertThat(Matching.of(List.of(pit("KILLED")), List.of(overload, nextLine)).notMade())
        .containsExactly(pit("KILLED"));
  }

  @Test
  void doesNotGuessEvenWhereEveryGuessWouldAgree() {
    Matching weMakeMore =
        Matching.of(List.of(pit("KILLED")), List.of(ours("a", "killed"), ours("b", "killed")));
    Matching weMakeFewer =
        Matching.of(List.of(pit("KILLED"), pit("KILLED")), List.of(ours("a", "killed")));

    assertThat(weMakeMore.pairs()).isEmpty();
    assertThat(weMakeMore.ambiguousCount()).isEqualTo(1);
    assertThat(weMakeFewer.pairs()).isEmpty();
    assertThat(weMakeFewer.ambiguousCount()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "KILLED, timed-out, true",
    "TIMED_OUT, killed, true",
    "MEMORY_ERROR, killed, true",
    "RUN_ERROR, survived, false",
    "SURVIVED, equivalent, true",
    "NO_COVERAGE, equivalent, true",
    "KILLED, equivalent, false",
    "NO_COVERAGE, not-covered, true",
    "NO_COVERAGE, survived, false",
    "RUN_ERROR, error, false",
    "NOT_STARTED, pending, false"
  })
  void comparesVerdictsNotStatuses(String pitStatus, String ourStatus, boolean agrees) {
    assertThat(new Matching.Pair(pit(pitStatus), ours("a", ourStatus)).agrees()).isEqualTo(agrees);
  }
}
