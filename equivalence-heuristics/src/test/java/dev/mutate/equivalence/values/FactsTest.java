package dev.mutate.equivalence.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.values.Comparison.Relation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FactsTest {
  private final Terms terms = new Terms();

  @Test
  void aFullZoneForgetsItsOldestTerm() {
    Facts more = full().and(unknown(-1), terms.zero(), Range.of(7));

    assertThat(more.range(unknown(0))).isEqualTo(Domain.INT.range());
    assertThat(more.range(unknown(1))).isEqualTo(new Range(1, 2));
    assertThat(more.range(unknown(-1))).isEqualTo(Range.of(7));
  }

  @Test
  void itKeepsTheOldestIfTheNewFactIsAboutThat() {
    Facts more = full().and(unknown(-1), unknown(0), Range.of(7));

    assertThat(more.range(unknown(-1))).isEqualTo(new Range(7, 8));
    assertThat(more.range(unknown(1))).isEqualTo(Domain.INT.range());
  }

  @Test
  void aJoinKeepsAnInequalityOnlyIfEveryPathHasIt() {
    Comparison unequal = new Comparison(unknown(0), Relation.UNEQUAL, unknown(1));
    Facts nothing = new Facts(terms);
    Facts stated = nothing.and(unequal).orElseThrow();
    Facts implied = nothing.and(unequal.with(Relation.LESS)).orElseThrow();

    assertThat(Facts.join(List.of(stated, implied), Map.of()).holds(unequal)).isTrue();
    assertThat(Facts.join(List.of(stated, nothing), Map.of()).holds(unequal)).isFalse();
  }

  @Test
  void valuesOfTwoKindsAreNeverTheSame() {
    assertThat(new Facts(terms).same(terms.constant(0), terms.constant(0L))).isFalse();
    assertThat(new Facts(terms).same(terms.constant(0), terms.nil())).isFalse();
  }

  /** Each unknown lies between its number and the next. */
  private Facts full() {
    Facts facts = new Facts(terms);
    for (int i = 0; i < Zone.MOST_TERMS; i++) {
      facts = facts.and(unknown(i), terms.zero(), new Range(i, i + 1));
    }
    return facts;
  }

  private Term unknown(int number) {
    return terms.unknown(Domain.INT, -1, number);
  }
}
