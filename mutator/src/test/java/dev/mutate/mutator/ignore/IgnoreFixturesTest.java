package dev.mutate.mutator.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Ignore;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.mutator.WovenClass;
import dev.mutate.mutator.ignore.Compiled.Found;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A fixture line ends in the rule that ignores its mutants, and the operators of those that it
 * keeps: {@code // logging; keeps math}. After {@code ~}, the line need not have an ignored mutant.
 * Any other line is a near miss, and keeps all.
 */
class IgnoreFixturesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/ignore");
  private static final Pattern EXPECTATION =
      Pattern.compile("\\S // (?<optional>~)?(?<rule>[a-z-]+)(; keeps (?<kept>[a-z -]+))?$");
  private static final List<String> BESIDE_NEGATE = List.of("relational", "force-condition");
  private static final List<String> CALLS = List.of("Listed$Meter");

  @TempDir Path output;

  @ParameterizedTest
  @CsvSource({
    "Logging, -g",
    "Logging, -g:lines --release 8",
    "LoggingEffects, -g",
    "Fields, -g",
    "Annotated, -g",
    "Annotated, -g:lines --release 8",
    "Marked, -g",
    "Listed, -g"
  })
  void ignoresWhatTheLinesSay(String name, String options) throws IOException {
    List<Found> mutants =
        compile(name, options).mutants(Ignoring.allBut(List.of(), CALLS), sources(name));
    List<String> lines = Files.readAllLines(FIXTURES.resolve(name + ".java"));
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < lines.size(); i++) {
      int line = i + 1;
      // These stand for a method, and have a test of their own.
      List<Found> here =
          mutants.stream()
              .filter(each -> each.line() == line && !each.operator().equals("empty-body"))
              .toList();
      check(here, lines.get(i), softly);
    }
    softly.assertAll();
  }

  private static void check(List<Found> mutants, String line, SoftAssertions softly) {
    List<String> rules =
        mutants.stream().map(Found::rule).filter(rule -> !rule.isEmpty()).distinct().toList();
    Matcher expected = EXPECTATION.matcher(line);
    if (!expected.find()) {
      softly.assertThat(rules).as(line).isEmpty();
      return;
    }
    if (expected.group("optional") == null || !rules.isEmpty()) {
      softly.assertThat(rules).as(line).containsExactly(expected.group("rule"));
    }
    List<String> wanted =
        Stream.ofNullable(expected.group("kept"))
            .flatMap(all -> Stream.of(all.split(" ")))
            .toList();
    Stream<String> kept =
        mutants.stream()
            .filter(each -> each.ignore().isEmpty())
            .map(Found::operator)
            .filter(operator -> !(wanted.contains("negate") && BESIDE_NEGATE.contains(operator)));
    softly.assertThat(kept).as(line).containsExactlyInAnyOrderElementsOf(wanted);
  }

  @Test
  void aBodyIsIgnoredOnlyIfAllOfItIs() throws IOException {
    Path file =
        Files.writeString(
            output.resolve("Bodies.java"),
            """
            class Bodies {
              java.util.logging.Logger log;
              int count;
              void onlyLogs() { log.info("a"); log.info("b"); }
              void logsFirst() { log.info("a"); count++; }
              void firstLine() {
                count++; // mutate-ignore: this line
                count--;
              }
              void named() {
                count++; // mutate-ignore(empty-body): the body
                count--;
              }
              // mutate-ignore: the method
              void whole() {
                count++;
                count--;
              }
            }""");

    assertThat(Compiled.of(List.of(file), output, "-g").mutants(Compiled.EVERY_RULE, output))
        .filteredOn(each -> each.operator().equals("empty-body"))
        .map(each -> each.method() + ":" + each.rule())
        .containsExactly(
            "onlyLogs:logging", "logsFirst:", "firstLine:", "named:comment", "whole:comment");
  }

  @ParameterizedTest
  @CsvSource({
    "Logging, logging, a call to java.util.logging",
    "Annotated, do-not-mutate, @DoNotMutate: tuning",
    "Annotated, generated, @Generated",
    "Marked, generated, @Generated: a tool",
    "Marked, comment, another in it",
    "Listed, listed-call, a call to Listed$Meter"
  })
  void aRuleGivesItsReasonAndCanBeSwitchedOffAlone(String name, String rule, String reason)
      throws IOException {
    Compiled compiled = compile(name, "-g");
    List<Found> on = compiled.mutants(Ignoring.allBut(List.of(), CALLS), sources(name));
    List<Found> off = compiled.mutants(Ignoring.allBut(List.of(rule), CALLS), sources(name));

    assertThat(on.stream().filter(each -> each.rule().equals(rule)))
        .map(each -> each.ignore().map(Ignore::reason).orElseThrow())
        .contains(reason);
    assertThat(off).map(Found::id).isEqualTo(on.stream().map(Found::id).toList());
    assertThat(off)
        .map(Found::rule)
        .isEqualTo(on.stream().map(each -> each.rule().replace(rule, "")).toList());
  }

  @Test
  void anIgnoredMutantGetsNoSwitch() throws IOException {
    Compiled compiled = compile("Logging", "-g");
    WovenClass woven =
        compiled.mutator(Compiled.EVERY_RULE).weave(compiled.classFiles().get("Logging"), 0);

    assertThat(woven.found()).anyMatch(Mutant::isIgnored);
    assertThat(woven.mutants())
        .map(MutantProbe::mutant)
        .isEqualTo(woven.found().stream().filter(each -> !each.isIgnored()).toList());
  }

  /** The other fixtures must work from their class files alone. */
  private static Path[] sources(String name) {
    return name.equals("Marked") ? new Path[] {FIXTURES} : new Path[0];
  }

  private Compiled compile(String name, String options) throws IOException {
    return Compiled.of(List.of(FIXTURES.resolve(name + ".java")), output, options);
  }
}
