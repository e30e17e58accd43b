package dev.mutate.survivors.diff;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.SourceEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A fixture line ends in what it becomes: {@code // operator: line // operator: line}. An operator
 * that a line names has all of its mutants there listed. Any other mutant must have a diff too.
 */
class FixturesTest {
  @ParameterizedTest
  @MethodSource("dev.mutate.survivors.diff.Fixture#all")
  void editsTheLinesAsTheirCommentsSay(Fixture fixture) {
    List<String> expected = expected(fixture.source());
    Program program = Program.of(fixture.source());
    Map<String, Excerpt> excerpts = program.excerpts(fixture.source());

    List<String> found = new ArrayList<>();
    for (Mutant mutant : program.mutants()) {
      String key = mutant.line() + " " + mutant.operator().label() + ":";
      Excerpt excerpt = excerpts.get(mutant.id());
      if (excerpt == null) {
        found.add(key + " no diff");
      } else if (expected.stream().anyMatch(each -> each.startsWith(key))) {
        found.add((key + " " + editedLines(excerpt.edit(), fixture.source())).strip());
      }
    }

    assertThat(found).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
  }

  private static String editedLines(SourceEdit edit, String source) {
    return Program.apply(edit, source)
        .lines()
        .skip(edit.start().line() - 1)
        .limit((edit.replacement() + " ").lines().count())
        .map(line -> line.replaceFirst(" // .*", "").strip())
        .collect(joining(" "));
  }

  private static List<String> expected(String source) {
    List<String> expected = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      List<String> parts = List.of(lines.get(i).split("(?<=\\S) // ", -1));
      for (String edited : parts.subList(1, parts.size())) {
        expected.add(i + 1 + " " + edited);
      }
    }
    return expected;
  }
}
