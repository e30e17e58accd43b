package dev.mutate.metamorphic;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadyPartsTest {
  private static final List<Integer> THREE = List.of(1, 2, 3);

  /** All that a follow-up makes of a source. */
  private static <I> Set<I> all(FollowUp<I> followUp, I source) {
    Random random = new Random(1);
    return Stream.generate(() -> followUp.from(source, random))
        .limit(200)
        .collect(Collectors.toSet());
  }

  @Test
  void followUpsOnLists() {
    assertThat(all(FollowUps.permute(), THREE))
        .hasSize(6)
        .allMatch(each -> Sequences.arePermutations(each, THREE));
    assertThat(all(FollowUps.reverse(), THREE)).containsOnly(List.of(3, 2, 1));
    assertThat(all(FollowUps.addNeutral(0), List.of(1))).containsOnly(List.of(0, 1), List.of(1, 0));
    assertThat(all(FollowUps.duplicate(), List.of(1, 2)))
        .containsOnly(List.of(1, 1, 2), List.of(1, 2, 1), List.of(2, 1, 2), List.of(1, 2, 2));
    assertThat(all(FollowUps.drop(), THREE))
        .containsOnly(List.of(1, 2), List.of(1, 3), List.of(2, 3));
    assertThat(all(FollowUps.splitAndJoin(), THREE))
        .containsOnly(List.of(2, 3, 1), List.of(3, 1, 2));
    assertThat(
            all(FollowUps.<Integer>split((whole, random) -> List.of(1, whole - 1)), List.of(5, 9)))
        .containsOnly(List.of(1, 4, 9), List.of(5, 1, 8));
    assertThat(all(FollowUps.drop(), List.<Integer>of())).containsOnly(List.of());
  }

  @Test
  void followUpsOnNumbersAndArguments() {
    assertThat(all(FollowUps.each(FollowUps.scale(2).andThen(FollowUps.shift(1))), THREE))
        .containsOnly(List.of(3, 5, 7));
    assertThat(all(FollowUps.negate(), new BigDecimal("0.10")))
        .containsOnly(new BigDecimal("-0.10"));
    assertThat(all(FollowUps.swapArguments(), new Pair<>(1L, 2L))).containsOnly(new Pair<>(2L, 1L));
    assertThat(all(FollowUps.<String, Double>second(FollowUps.scale(0.5)), new Pair<>("a", 3.0)))
        .containsOnly(new Pair<>("a", 1.5));
  }

  @Test
  void aFollowUpThatOverflowsIsPassedOver() {
    Relation relation =
        Relation.named("rises")
            .given(Arbitraries.of(0, Integer.MAX_VALUE))
            .on(number -> number)
            .followUp(FollowUps.shift(1))
            .expect(Expectations.monotoneUp());

    assertThat(relation.check(1).status()).isEqualTo(Finding.Status.HOLDS);
  }

  @Test
  void aListIsSplitAndItsOutputsJoined() {
    Draft<List<Integer>, Integer> size =
        Relation.named("size").given(Arbitraries.integers().list()).on(List::size);

    assertThat(size.obeys(Law.splitAndJoin(Integer::sum)).check(1).status())
        .isEqualTo(Finding.Status.HOLDS);
    assertThat(size.obeys(Law.splitAndJoin(Math::max)).check(1).evidence())
        .startsWith("input: [0, 0]", "output: 2");
  }

  @Test
  void expectations() {
    assertThat(Expectations.equal().holds(List.of(new int[] {1}), List.of(new int[] {1}))).isTrue();
    assertThat(Expectations.equal().holds(List.of(1), List.of(1, 1))).isFalse();
    assertThat(Expectations.equalAsSets().holds(THREE, List.of(3, 2, 1, 1))).isTrue();
    assertThat(Expectations.equalAsSets().holds(THREE, List.of(3))).isFalse();
    assertThat(Expectations.subset().holds(THREE, List.of(3))).isTrue();
    assertThat(Expectations.superset().holds(THREE, List.of(3))).isFalse();
    assertThat(Expectations.<Integer>monotoneDown().holds(2, 2)).isTrue();
    assertThat(Expectations.<Integer>monotoneDown().holds(2, 3)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "100, 101, true",
    "100, 102, false",
    "0, 0.1, true",
    "0, 0.2, false",
    "NaN, NaN, true",
    "NaN, 0, false",
    "Infinity, 1e308, false",
    "Infinity, Infinity, true"
  })
  void aToleranceAcceptsByEitherBound(double one, double other, boolean isClose) {
    assertThat(new Tolerance(0.1, 0.01).accepts(one, other)).isEqualTo(isClose);
  }

  @Test
  void sequencesKeepTheirType() {
    assertThat(Sequences.rotated("abc")).isEqualTo("bca");
    assertThat(Sequences.scaled(Sequences.concat(new long[] {1}, new long[] {2}), -2))
        .containsExactly(-2, -4);
    assertThat(Sequences.withoutLast(Sequences.skip(THREE, 9))).isEmpty();
    assertThat(Sequences.endsWith("b", "ab")).isFalse();
  }
}
