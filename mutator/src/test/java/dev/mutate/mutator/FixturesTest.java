package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A fixture line ends in its mutants: {@code // operator: description; operator: description}.
 * Those in {@code modern} need Java 17, and those in {@code debug} need debug data.
 */
class FixturesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

  static List<Arguments> withDebugData() throws IOException {
    List<Arguments> cases = cases("-g", "any", "debug", "modern");
    cases.addAll(cases("-g --release 8", "any", "debug"));
    return cases;
  }

  static List<Arguments> withoutDebugData() throws IOException {
    List<Arguments> cases = cases("-g:none", "any", "modern");
    cases.addAll(cases("-g:source,lines", "any", "modern"));
    return cases;
  }

  private static List<Arguments> cases(String options, String... folders) throws IOException {
    List<Arguments> cases = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.list(FIXTURES.resolve(folder))) {
        files.sorted().forEach(file -> cases.add(Arguments.of(file, options)));
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("withDebugData")
  void findsExactlyTheMutantsInTheComments(Path fixture, String options) throws IOException {
    Program program = Program.compile(Files.readString(fixture), options);

    assertThat(program.mutants())
        .as("%s %s", fixture, options)
        .map(each -> each.line() + " " + each.operator().label() + ": " + each.description())
        .containsExactlyInAnyOrderElementsOf(expected(fixture));
    assertAllLoad(program);
  }

  /** Descriptions lose the names of locals, so only operators are compared. */
  @ParameterizedTest
  @MethodSource("withoutDebugData")
  void findsTheSameMutantsWithoutDebugData(Path fixture, String options) throws IOException {
    Program program = Program.compile(Files.readString(fixture), options);
    String unknown = options.contains("lines") ? "(?<=:).*" : "^\\d+|(?<=:).*";

    assertThat(program.mutants())
        .as("%s %s", fixture, options)
        .map(each -> (each.line() + " " + each.operator().label() + ":").replaceAll(unknown, ""))
        .containsExactlyInAnyOrderElementsOf(
            expected(fixture).stream().map(each -> each.replaceAll(unknown, "")).toList());
    assertAllLoad(program);
  }

  @Test
  void anAccessorThatARecordWritesOutKeepsItsMutant() {
    Program program =
        Program.compile("record Pair(int a, int b) {\npublic int b() { return b; } }");

    assertThat(program.mutants()).map(Mutant::method).containsExactly("b");
  }

  private static void assertAllLoad(Program program) {
    assertThat(program.mutants()).map(Mutant::id).doesNotHaveDuplicates();
    program.mutants().forEach(program::loadAlone);
    for (String name : program.classFiles().keySet()) {
      assertThat(new Woven(program, name).mutants()).allMatch(MutantProbe::isWoven);
    }
  }

  private static List<String> expected(Path fixture) throws IOException {
    List<String> expected = new ArrayList<>();
    List<String> lines = Files.readAllLines(fixture);
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split("(?<=\\S) // ", 2);
      if (parts.length == 2) {
        for (String mutant : parts[1].split("; ")) {
          expected.add(i + 1 + " " + mutant);
        }
      }
    }
    return expected;
  }
}
