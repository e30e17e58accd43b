package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GapTest {
  @Test
  void gapsAreRankedByTheWeightOfTheirMutants() {
    List<Gap> gaps =
        Gap.among(
            List.of(
                missed("light", "a", 4),
                missed("second", "b", 5),
                missed("heavy", "c", 8),
                missed("first", "b", 6)));

    assertThat(gaps)
        .extracting(gap -> gap.rank() + " " + gap.lead().mutant().id() + " " + gap.mutants().size())
        .containsExactly("1 first 2", "2 heavy 1", "3 light 1");
  }

  @Test
  void eachFurtherLineAddsLess() {
    List<Gap> gaps =
        Gap.among(
            List.of(
                missed("1", "many", 4),
                missed("2", "many", 4),
                missed("3", "many", 4),
                missed("4", "one", 10)));

    assertThat(gaps.get(0).hint().cause()).isEqualTo("one");
  }

  @Test
  void mutantsOfOneLineCountOnce() {
    List<Gap> gaps =
        Gap.among(List.of(missed("1a", "line", 6), missed("1b", "line", 6), missed("2", "one", 7)));

    assertThat(gaps.get(0).hint().cause()).isEqualTo("one");
  }

  @Test
  void whatIsAcceptedIsNoGap() {
    JudgedMutant equivalent = missed("2", "b", 5).withEquivalence(Equivalence.accepted("same"));

    assertThat(Gap.among(List.of(missed("1", "a", 5).withKnownGap("later"), equivalent))).isEmpty();
    assertThat(equivalent.explanation().hint()).isNull();
  }

  /** Its line is that of the id's first letter. */
  private static JudgedMutant missed(String id, String cause, int weight) {
    return new JudgedMutant(
            new Mutant(
                id,
                "A",
                "m",
                "()V",
                "A.java",
                id.charAt(0),
                Operator.MATH,
                "+ became -",
                "0",
                null),
            Verdict.SURVIVED)
        .withExplanation(
            new Explanation(
                null, List.of(), new Hint(Hint.Kind.UNNOTICED, "text", null, cause, weight)));
  }
}
