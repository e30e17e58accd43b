package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.rules.Rules;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each rule has a fixture of its name. A line there may end in {@code // proven: description},
 * {@code likely:} or, for a near miss, {@code killable:}; further ones follow after a semicolon.
 */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RulesTest {
  private static final Pattern EXPECTATION = Pattern.compile("(proven|likely|killable): ([^;]+)");

  @TempDir Path folder;

  static List<String> rules() {
    return Rules.names();
  }

  private static Path fixture(String rule) {
    return Path.of("src/test/resources/rules", rule + ".java");
  }

  @ParameterizedTest
  @MethodSource("rules")
  void flagsItsCasesAndNoNearMissAndOnlyWhatBehavesAlike(String rule) throws IOException {
    Compiled compiled = Compiled.from(fixture(rule), folder, "-g");
    List<String> lines = Files.readAllLines(fixture(rule));
    SoftAssertions softly = new SoftAssertions();
    Set<String> kinds = new HashSet<>();
    for (int line = 1; line <= lines.size(); line++) {
      for (MatchResult each : EXPECTATION.matcher(lines.get(line - 1)).results().toList()) {
        kinds.add(each.group(1));
        List<Mutant> named = named(compiled, line, each.group(2));
        softly.assertThat(named).as("line %s, %s", line, each.group()).isNotEmpty();
        named.forEach(mutant -> check(softly, compiled, mutant, each.group(1), rule));
      }
    }
    compiled
        .flags()
        .forEach(
            (mutant, flag) ->
                softly.assertThat(differs(compiled, mutant)).as("%s %s", mutant, flag).isFalse());
    softly.assertThat(kinds).contains("killable").containsAnyOf("proven", "likely");
    softly.assertAll();
  }

  private static List<Mutant> named(Compiled compiled, int line, String description) {
    return compiled.mutants().stream()
        .filter(each -> each.line() == line && each.description().equals(description.strip()))
        .toList();
  }

  private static void check(
      SoftAssertions softly, Compiled compiled, Mutant mutant, String kind, String rule) {
    Optional<Equivalence> flag = Optional.ofNullable(compiled.flags().get(mutant));
    if (kind.equals("killable")) {
      softly.assertThat(flag).as("%s", mutant).isEmpty();
      softly.assertThat(differs(compiled, mutant)).as("an input kills %s", mutant).isTrue();
    } else {
      softly
          .assertThat(flag.map(found -> found.level().label() + " " + found.rule()))
          .as("%s", mutant)
          .contains(kind + " " + rule);
    }
  }

  private static boolean differs(Compiled compiled, Mutant mutant) {
    return !Behaviour.of(compiled.with(mutant), mutant.method())
        .equals(Behaviour.of(compiled.original(), mutant.method()));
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
    assertThat(Compiled.from(fixture(rule), folder, "-g").flags().values())
        .map(Equivalence::reason)
        .anyMatch(reason -> reason.contains(sentence));
  }

  @Test
  void needsNoDebugData() throws IOException {
    Path source = fixture("equal-at-boundary");

    assertThat(Compiled.from(source, folder, "-g:none").flags().keySet())
        .map(Mutant::id)
        .containsAll(
            Compiled.from(source, folder, "-g").flags().keySet().stream()
                .filter(mutant -> mutant.operator() == Operator.BOUNDARY)
                .map(Mutant::id)
                .toList());
  }

  @Test
  void flagsNothingInAMethodPastTheBound() throws IOException {
    String method = "static int %s(int a) { %s return a * 1; }\n";
    Path source =
        Files.writeString(
            folder.resolve("Large.java"),
            "class Large {"
                + method.formatted("small", "a += a;")
                + method.formatted("large", "a += a;".repeat(1_000))
                + "}");

    assertThat(Compiled.from(source, folder).flags().keySet())
        .map(Mutant::method)
        .containsOnly("small");
  }
}
