package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.rules.Rules;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The flags on each rule's fixture. {@link SoundnessTest} runs the same mutants. */
class RulesTest {
  static List<String> rules() {
    return Rules.names();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void flagsItsCasesAndNoNearMiss(String rule) throws IOException {
    String source = Expectation.fixture(rule);
    List<Expectation> expectations = Expectation.in(source);
    List<Mutant> mutants = Compiled.from(source).mutants();
    Map<Mutant, Equivalence> flags = namedFlags(source);

    assertThat(expectations).anyMatch(Expectation::isKillable).anyMatch(each -> !each.isKillable());
    for (Expectation each : expectations) {
      assertThat(mutants.stream().filter(each::names))
          .as("%s", each)
          .map(mutant -> Optional.ofNullable(flags.get(mutant)))
          .map(flag -> flag.map(it -> it.level().label() + " " + it.rule()).orElse("no flag"))
          .containsOnly(each.isKillable() ? "no flag" : each.kind() + " " + rule);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          equal-at-boundary | the tests differ only when `a` equals `b`, and then both branches return the same value
          counting-loop     | `i` is never greater than `values.length` here, in the loop's first turn
          value-range       | `token.length()` is at least 2 here
          identity-operand  | the right operand is 1.0, and with that both operators give the same value
          constant-returned | `found` is always null at this return
          unused-result     | every caller of the private `note()` drops its result; this assumes that nothing uses
          capacity          | how much room the StringBuilder sets aside
          """)
  void theReasonIsAboutThatVeryMutant(String rule, String sentence) throws IOException {
    assertThat(namedFlags(Expectation.fixture(rule)).values())
        .map(Equivalence::reason)
        .anyMatch(reason -> reason.contains(sentence));
  }

  @Test
  void needsNoDebugData() throws IOException {
    String source = Expectation.fixture("equal-at-boundary");
    String boundary = Operator.BOUNDARY.label();

    assertThat(Compiled.from(source, "-g:none").withOnly(boundary).flags().keySet())
        .map(Mutant::id)
        .containsAll(
            Compiled.from(source).withOnly(boundary).flags().keySet().stream()
                .map(Mutant::id)
                .toList());
  }

  @Test
  void flagsNothingInAMethodPastTheBound() {
    String method = "static int %s(int a) { %s return a * 1; }\n";
    String source =
        "class Large {"
            + method.formatted("small", "a += a;")
            + method.formatted("large", "a += a;".repeat(1_000))
            + "}";

    assertThat(Compiled.from(source).withOnly("math").flags().keySet())
        .map(Mutant::method)
        .containsOnly("small");
  }

  private static Map<Mutant, Equivalence> namedFlags(String source) {
    List<Expectation> expectations = Expectation.in(source);
    return Compiled.from(source)
        .flags(mutant -> expectations.stream().anyMatch(each -> each.names(mutant)));
  }
}
