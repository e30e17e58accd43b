package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcceptancesTest {
  private static final String ID = "3fa91c2e07b45d18";
  private static final String HASH = "00000000000000aa";
  private static final Scope EVERYTHING = scope("", "", Operator.MATH);
  private static final Verdict KILLED = Verdict.killed("a.BTest#m", "expected 1");

  @Test
  void anEquivalentMutantLeavesTheDivisor() {
    Result result =
        apply(entry("3fa9", HASH, true), judged(ID, Verdict.SURVIVED), judged("ff", KILLED));

    JudgedMutant accepted = result.mutants().get(0);
    assertThat(accepted.verdict().status()).isEqualTo(Status.EQUIVALENT);
    assertThat(accepted.equivalence()).isEqualTo(Equivalence.accepted("why"));
    assertThat(accepted.isOpen()).isFalse();
    assertThat(result.summary().score()).hasValue(100);
    assertThat(result.summary().strictScore()).hasValue(50);
  }

  @Test
  void aKnownGapKeepsItsVerdictButIsNotOpen() {
    for (Verdict verdict : List.of(Verdict.SURVIVED, Verdict.NOT_COVERED)) {
      Result result = apply(entry(ID, HASH, false), judged(ID, verdict), judged("ff", verdict));

      assertThat(result.mutants()).extracting(JudgedMutant::verdict).containsOnly(verdict);
      assertThat(result.mutants()).extracting(JudgedMutant::knownGap).containsExactly("why", null);
      assertThat(result.mutants()).extracting(JudgedMutant::isOpen).containsExactly(false, true);
    }
  }

  @Test
  void aKillStandsAndSoDoesTheLackOfAVerdict() {
    for (Verdict verdict : List.of(KILLED, Verdict.PENDING, Verdict.error("lost"))) {
      JudgedMutant accepted = apply(entry(ID, HASH, true), judged(ID, verdict)).mutants().get(0);

      assertThat(accepted.verdict()).isEqualTo(verdict);
      assertThat(accepted.equivalence()).isNotNull();
      assertThat(accepted.isOpen()).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3fa91c2e, 00000000000000bb, METHOD_CHANGED",
    "3fa8,     00000000000000aa, MUTANT_GONE",
    "3fa9,     00000000000000aa, AMBIGUOUS_ID"
  })
  void aLapsedEntryHasNoEffect(String id, String hash, Lapse.Cause cause) {
    Acceptance entry = entry(id, hash, true);
    Result result =
        apply(entry, judged(ID, Verdict.SURVIVED), judged("3fa90000", Verdict.SURVIVED));

    assertThat(result.lapses()).containsExactly(new Lapse(entry, cause));
    assertThat(result.mutants()).allMatch(JudgedMutant::isOpen);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      m,          a.B#m, '',    MATH,   true
      m,          '',    a.B#n, MATH,   true
      m,          a.C,   '',    MATH,   false
      m,          a.B#n, '',    MATH,   false
      m,          '',    a.*,   MATH,   false
      m,          '',    '',    NEGATE, false
      lambda$m$0, '',    '',    MATH,   true
      lambda$m$0, '',    a.B#m, MATH,   false
      """)
  void aMutantIsGoneOnlyIfTheRunWouldHaveMadeIt(
      String method, String include, String exclude, Operator operator, boolean isGone) {
    Acceptance entry = new Acceptance(ID, "a.B", method, "()I", "math", "", HASH, true, "why");
    Result result =
        new Acceptances(List.of(entry)).applyTo(result(), scope(include, exclude, operator));

    assertThat(result.lapses()).hasSize(isGone ? 1 : 0);
  }

  @Test
  void aMutantThatWasPassedOverIsNotGone() {
    Result partial =
        new Result(List.of(), List.of(), List.of(judged(ID, Verdict.PENDING).mutant()));

    assertThat(
            new Acceptances(List.of(entry(ID, HASH, true))).applyTo(partial, EVERYTHING).lapses())
        .isEmpty();
  }

  private static Result apply(Acceptance entry, JudgedMutant... mutants) {
    return new Acceptances(List.of(entry)).applyTo(result(mutants), EVERYTHING);
  }

  private static Result result(JudgedMutant... mutants) {
    return new Result(List.of(mutants), List.of(), List.of());
  }

  private static Acceptance entry(String id, String hash, boolean equivalent) {
    return new Acceptance(id, "a.B", "m", "()I", "math", "+ became -", hash, equivalent, "why");
  }

  private static JudgedMutant judged(String id, Verdict verdict) {
    return new JudgedMutant(
        new Mutant(id, "a.B", "m", "()I", "a/B.java", 1, Operator.MATH, "+ became -", HASH, null),
        verdict);
  }

  private static Scope scope(String include, String exclude, Operator operator) {
    return new Scope(globs(include), globs(exclude), Set.of(operator), List.of());
  }

  private static List<Glob> globs(String text) {
    return Stream.of(text).filter(each -> !each.isEmpty()).map(Glob::new).toList();
  }
}
