package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Code on either side of the line between a new mutant and the repeat of another. A fixture line
 * ends in the descriptions of its mutants, in the order of the bytecode.
 */
class EdgesTest {
  @Test
  void aConditionIsForcedUnlessASmallerMutantDoesTheSame() throws IOException {
    assertMutants("Forced", "force-condition", "-g");
  }

  @Test
  void aBodyIsRemovedUnlessASmallerMutantDoesTheSame() throws IOException {
    assertMutants("Bodies", "empty-body", "-g");
  }

  @Test
  void aLiteralChangesIfTheSourceShowsIt() throws IOException {
    assertMutants("Literals", "literal", "-g");
  }

  @Test
  void aLiteralsTypeIsGuessedWithoutTheNamesOfLocals() throws IOException {
    assertMutants("Unnamed", "literal,negate", "-g:lines");
  }

  @Test
  void anAssignmentIsRemovedUnlessItRepeatsTheDefault() throws IOException {
    assertMutants("Assignments", "remove-assignment,literal", "-g");
  }

  @Test
  void conditionsAreReadAsTheSourceGroupsThem() throws IOException {
    assertMutants("Conditions", "connector,negate", "-g");
  }

  @Test
  void codeThatOnlyResemblesACompilersKeepsItsMutants() throws IOException {
    assertMutants("Lookalikes", "default", "-g");
  }

  private static void assertMutants(String name, String operators, String options)
      throws IOException {
    String source = Files.readString(Path.of("src/test/resources/fixtures/edges", name + ".java"));
    Program program = new Program(Program.compile(source, options).classFiles(), operators);
    List<Mutant> mutants = program.mutants();
    List<String> lines = source.lines().toList();
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int line = i + 1;
      String found =
          mutants.stream()
              .filter(each -> each.line() == line)
              .map(Mutant::description)
              .collect(Collectors.joining("; "));
      if (!found.equals(lines.get(i).replaceFirst(".*?( // |$)", ""))) {
        wrong.add(name + ":" + line + " has: " + found);
      }
    }

    assertThat(wrong).withFailMessage(() -> "\n" + String.join("\n", wrong)).isEmpty();
    for (String each : program.classFiles().keySet()) {
      assertThat(new Woven(program, each).mutants()).allMatch(MutantProbe::isWoven);
    }
  }
}
