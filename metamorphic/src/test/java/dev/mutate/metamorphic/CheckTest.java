package dev.mutate.metamorphic;

import static dev.mutate.metamorphic.Expectations.closeTo;
import static dev.mutate.metamorphic.Expectations.equal;
import static dev.mutate.metamorphic.Expectations.sameOutcome;
import static net.jqwik.api.Arbitraries.integers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.metamorphic.Finding.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
  private static final Arbitrary<List<Integer>> LISTS =
      integers().between(0, 100).list().ofMaxSize(10);

  private static OneArgument<Integer> digits() {
    return Relation.named("digits").given(integers().between(0, 9));
  }

  private static int sum(List<Integer> numbers) {
    return numbers.stream().mapToInt(each -> each).sum();
  }

  private static Relation orderIsIrrelevantTo(OneArgument.Method<List<Integer>, Integer> method) {
    return Relation.named("order")
        .given(LISTS)
        .on(method)
        .followUp(FollowUps.permute())
        .expect(equal());
  }

  @Test
  void aTrueRelationHolds() {
    assertThat(orderIsIrrelevantTo(CheckTest::sum).check(1).status()).isEqualTo(Status.HOLDS);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, -7})
  void aViolationIsMinimalAndReplays(long seed) {
    Relation relation = orderIsIrrelevantTo(numbers -> sum(numbers.stream().skip(1).toList()));

    Finding finding = relation.check(seed);

    assertThat(finding.status()).isEqualTo(Status.VIOLATED);
    assertThat(finding.evidence())
        .containsExactly("input: [0, 1]", "output: 1", "follow-up: [1, 0]", "output: 0");
    assertThat(relation.check(finding.seed())).isEqualTo(finding);
  }

  @Test
  void partsThatDependOnEachOtherShrinkTogether() {
    Relation relation =
        Relation.named("apart")
            .given(integers().between(0, 20), integers().between(0, 20))
            .on((one, other) -> one > 0 && other == one + 3)
            .satisfies(isNear -> !isNear)
            .tries(2000);

    assertThat(relation.check(1).evidence()).first().isEqualTo("input: (1, 4)");
  }

  @Test
  void eachSeedDrawsItsOwnInputs() {
    List<Integer> drawn = new ArrayList<>();
    Relation relation = digits().on(drawn::add).satisfies(added -> added).tries(20);

    LongStream.of(1, 2, 1).forEach(relation::check);

    assertThat(drawn.subList(0, 20))
        .isEqualTo(drawn.subList(40, 60))
        .isNotEqualTo(drawn.subList(20, 40));
  }

  @Test
  void aPreconditionOrAFollowUpThatHardlyBitesIsVacuous() {
    Draft<Integer, Integer> same = digits().on(digit -> digit);

    assertThat(same.assuming(digit -> digit > 9).satisfies(digit -> false).check(1).summary())
        .isEqualTo("only 0 of 200 inputs tested it");
    assertThat(same.followUp((digit, random) -> digit).expect(equal()).check(1).status())
        .isEqualTo(Status.VACUOUS);
  }

  @Test
  void thePreconditionAlsoCoversTheFollowUp() {
    Draft<Integer, Integer> share = digits().on(digit -> 100 / digit).assuming(digit -> digit != 0);

    assertThat(
            share.followUp(FollowUps.shift(-1)).expect(Expectations.monotoneUp()).check(1).status())
        .isEqualTo(Status.HOLDS);
  }

  @Test
  void anExceptionViolatesUnlessItIsSkippedOrExpected() {
    Draft<Integer, Integer> share = digits().on(digit -> 100 / digit);

    Finding violation = share.satisfies(part -> part > 0).check(1);
    assertThat(violation.evidence())
        .containsExactly("input: 0", "output: threw java.lang.ArithmeticException: / by zero");
    assertThat(violation.summary()).isEmpty();
    assertThat(
            List.of(
                share.skipping(ArithmeticException.class).satisfies(part -> part > 0),
                share.assuming(digit -> digit == 0).rejects(ArithmeticException.class),
                digits()
                    .on(digit -> 7 / (digit % 2))
                    .followUp(FollowUps.shift(2))
                    .expectOutcomes(sameOutcome())))
        .allMatch(each -> each.check(1).status() == Status.HOLDS);
    assertThat(
            List.of(
                share.rejects(ArithmeticException.class),
                digits()
                    .on(digit -> 7 / (digit % 2))
                    .followUp(FollowUps.shift(1))
                    .expectOutcomes(sameOutcome())))
        .allMatch(each -> each.check(1).status() == Status.VIOLATED);
  }

  @Test
  void anAssertionViolatesAndAnyOtherFailureOfTheRelationBreaksIt() {
    Finding asserted =
        digits()
            .on(digit -> digit)
            .obeys(
                (f, digit) -> {
                  assertThat(f.apply(digit)).as("a digit").isLessThan(5);
                  return true;
                })
            .check(1);
    Finding broken = digits().on(digit -> digit).satisfies(digit -> 1 / digit < 2).check(1);

    assertThat(asserted.status()).isEqualTo(Status.VIOLATED);
    assertThat(asserted.summary()).contains("a digit");
    assertThat(broken.status()).isEqualTo(Status.BROKEN);
    assertThat(broken.summary()).contains("its own code threw", "by zero");
  }

  @Test
  void aMethodThatChangesItsArgumentSpoilsNeitherFollowUpNorEvidence() {
    Relation relation =
        Relation.named("clears")
            .given(LISTS)
            .on(
                list -> {
                  list.clear();
                  return 0;
                })
            .satisfies((list, size) -> list.size() == size);

    assertThat(relation.check(1).evidence()).containsExactly("input: [0]", "output: 0");
  }

  @Test
  void theReceiverIsTheFirstArgument() {
    Relation relation =
        Relation.named("replace")
            .given(Arbitraries.of("a\nb"), Arbitraries.of('a'), Arbitraries.of('"'))
            .on((text, from, to) -> text.replace(from, to))
            .satisfies(String::isEmpty);

    assertThat(relation.check(1).evidence())
        .containsExactly("input: (\"a\\u000ab\", 'a', '\"')", "output: \"\\\"\\u000ab\"");
  }

  @Test
  void aReferenceIsComparedWithinATolerance() {
    Draft<Double, Double> root =
        Relation.named("root")
            .given(Range.ofDoubles(1, 1e6).samples())
            .on(x -> Math.sqrt(x) * (1 + 1e-9));

    assertThat(root.agreesWith(Math::sqrt, closeTo(Tolerance.relative(1e-8))).check(1).status())
        .isEqualTo(Status.HOLDS);
    assertThat(root.agreesWith(Math::sqrt, closeTo(Tolerance.absolute(1e-8))).check(1).status())
        .isEqualTo(Status.VIOLATED);
    assertThat(root.agreesWith(Math::sqrt).check(1).evidence())
        .containsExactly("input: 1.0", "output: 1.000000001", "reference: 1.0");
  }

  @Test
  void randomCodeIsFlakyWithoutARateAndJudgedByItWithOne() {
    Random noise = new Random(5);
    Relation mostly = digits().on(digit -> noise.nextDouble() < 0.9).satisfies(isFine -> isFine);

    assertThat(mostly.check(1).status()).isEqualTo(Status.FLAKY);
    assertThat(LongStream.range(0, 20))
        .allMatch(seed -> mostly.holdingAtRate(0.9).check(seed).status() == Status.HOLDS);
    Finding tooRare = mostly.holdingAtRate(0.97).check(1);
    assertThat(tooRare.status()).isEqualTo(Status.VIOLATED);
    assertThat(tooRare.evidence()).endsWith("output: false");
  }

  @Test
  void theRateTestIsExact() {
    // Half to the 19th is 1.9 in a million, and to the 20th, 0.95.
    assertThat(Binomial.isTooMany(19, 19, 0.5)).isFalse();
    assertThat(Binomial.isTooMany(20, 20, 0.5)).isTrue();
    assertThat(Binomial.isTooMany(101_000, 1_000_000, 0.1)).isFalse();
    assertThat(Binomial.isTooMany(101_500, 1_000_000, 0.1)).isTrue();
  }

  @Test
  void refusesSettingsThatMakeNoSense() {
    Relation relation = orderIsIrrelevantTo(CheckTest::sum);

    assertThatThrownBy(() -> relation.holdingAtRate(95)).hasMessageContaining("such as 0.95");
    assertThatThrownBy(() -> relation.tries(0)).hasMessageContaining("1 try or more");
    assertThatThrownBy(() -> Relation.named(" ")).hasMessageContaining("blank");
  }
}
