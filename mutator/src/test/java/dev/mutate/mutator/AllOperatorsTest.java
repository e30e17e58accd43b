package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each operator beyond {@code default} has a fixture, whose lines end in that one's mutants. */
class AllOperatorsTest {
  @ParameterizedTest
  @CsvSource({
    "Relational, relational, -g",
    "Relational, relational, '-g:source,lines'",
    "ForceCondition, force-condition, -g",
    "Literal, literal, -g",
    "Literal, literal, '-g:source,lines --release 8'",
    "RemoveAssignment, remove-assignment, -g",
    "Switch, switch, -g",
    "EmptyBody, empty-body, -g"
  })
  void findsExactlyTheMutantsInTheComments(String name, String operator, String options)
      throws IOException {
    String source = Files.readString(Path.of("src/test/resources/fixtures/all", name + ".java"));
    Program program = new Program(Program.compile(source, options).classFiles(), operator);
    List<String> expected = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split(" // ");
      if (parts.length == 2) {
        for (String mutant : parts[1].split("; ")) {
          expected.add(i + 1 + " " + mutant);
        }
      }
    }

    assertThat(program.mutants())
        .map(each -> each.line() + " " + each.description())
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(program.mutants()).map(Mutant::id).doesNotHaveDuplicates();
    program.mutants().forEach(program::loadAlone);
    for (String each : program.classFiles().keySet()) {
      assertThat(new Woven(program.withAllOperators(), each).mutants())
          .allMatch(MutantProbe::isWoven);
    }
  }

  @Test
  void anEnumCaseKeepsItsIdWhenAnEarlierSwitchRenumbersIt() {
    String earlier = "void g(Thread.State s) { switch (s) { case BLOCKED: } }";
    String source =
        "class Subject { %s int f(Thread.State s, int a) {"
            + " switch (s) { case NEW: a++; case BLOCKED: a++; } return a; } }";

    assertThat(cases(source.formatted(earlier))).hasSize(2).isEqualTo(cases(source.formatted("")));
  }

  /** With a copy of the switch for each case, only a few would fit. */
  @Test
  void aLargeSwitchIsWovenWhole() {
    String cases =
        IntStream.range(0, 500).mapToObj("case %d: a++;"::formatted).collect(Collectors.joining());
    Program compiled =
        Program.compile(
            "class Subject { static int run(int a) { switch (a) {" + cases + "} return a; } }");
    Woven woven = new Woven(new Program(compiled.classFiles(), "switch"), "Subject");

    assertThat(woven.mutants()).hasSize(500).allMatch(MutantProbe::isWoven);
    assertThat(Program.run(woven.with(woven.mutants().get(7)), 7)).isEqualTo("7");
    assertThat(Program.run(woven.with(woven.mutants().get(7)), 6)).isEqualTo("500");
  }

  private static List<String> cases(String source) {
    return new Program(Program.compile(source).classFiles(), "switch")
        .mutants().stream().map(each -> each.id() + each.description()).toList();
  }
}
