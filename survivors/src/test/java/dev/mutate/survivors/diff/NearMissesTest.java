package dev.mutate.survivors.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.SourceEdit.Position;
import dev.mutate.mutator.Fault;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources that are written oddly, or that are not the ones that were compiled. */
class NearMissesTest {
  private static final String SOURCE =
      """
      class Slots {
        int size() { return 4; }
        int fit(int low, int high) {
          if (low < high) return Math.abs(low + 1);
          return high;
        }
      }
      """;
  private static final Program PROGRAM = Program.of(SOURCE);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          low < high   | low <= high
          low < high   | low >= high
          low < high   | high < low
          low < high   | low < high && low > 0
          low + 1      | low + 2
          low + 1      | low - 1
          Math.abs     | Math.negateExact
          Math.abs     | StrictMath.abs
          return high; | return low;
          return high; | high++; return high;
          int high     | long high
          fit(         | fits(
          if (         | \\n\\nif (
          return high; | return high high;
          """)
  void aMethodThatHasChangedHasNoDiffsAndTheOthersKeepTheirs(String old, String changed) {
    Map<String, Excerpt> excerpts =
        PROGRAM.excerpts(SOURCE.replace(old, changed.translateEscapes()));

    assertThat(PROGRAM.mutants())
        .filteredOn(mutant -> excerpts.containsKey(mutant.id()))
        .map(Mutant::method)
        .containsOnly("size");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\0\uFFFF",
        "class Slots {",
        "class Other { int size() { return 4; } }",
        "package other;\nclass Slots { int size() { return 4; } }",
        "class Slots {\n  fun size(): Int = 4\n}",
        "class Slots {\n  int size() { return ''; } }"
      })
  void anotherTextHasNoDiffs(String text) {
    assertThat(PROGRAM.excerpts(text)).isEmpty();
  }

  @Test
  void nestingTooDeepForTheParserHasNoDiffs() {
    String deep = "(".repeat(50_000) + "4" + ")".repeat(50_000);

    assertThat(PROGRAM.excerpts(SOURCE.replace("4", deep))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void lineEndsDoNotMoveADiff(String lineEnd) {
    assertThat(PROGRAM.excerpts(SOURCE.replace("\n", lineEnd)))
        .hasSameSizeAs(PROGRAM.mutants())
        .isEqualTo(PROGRAM.excerpts(SOURCE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\t\t",
        "\f",
        "/* 大小 < é 😀 */",
        "String größe = \"😀 <\";",
        "char c = '\\u003c';",
        "String s = \"\\\\u003c \\u003c\";",
        "/* \\u003c */"
      })
  void columnsCountTheUnitsOfTheTextAsWritten(String before) {
    String source = SOURCE.replace("    if (", before + "if (");
    int column = before.length() + "if (low <".length();

    assertThat(only(Operator.BOUNDARY, source).edit())
        .isEqualTo(new SourceEdit(new Position(4, column), new Position(4, column + 1), "<="));
  }

  @ParameterizedTest
  @ValueSource(strings = {"low \\u003c high", "low /* \\u002a/ + 1 /* */ < high"})
  void codeInUnicodeEscapesHasNoDiff(String condition) {
    String source = SOURCE.replace("low < high", condition);
    Program program = Program.of(source);
    Map<String, Excerpt> excerpts = program.excerpts(source);

    assertThat(program.mutants())
        .filteredOn(mutant -> mutant.method().equals("fit"))
        .isNotEmpty()
        .noneMatch(mutant -> excerpts.containsKey(mutant.id()));
  }

  @Test
  void aMutantHasTheSameExcerptAloneAsAmongAll() {
    Map<String, Excerpt> all = PROGRAM.excerpts(SOURCE);

    for (Fault fault : PROGRAM.faults()) {
      String id = fault.mutant().id();
      assertThat(new Differ(new Source(null, SOURCE)).excerpts(List.of(fault)))
          .containsOnlyKeys(id)
          .containsEntry(id, all.get(id));
    }
  }

  @Test
  void anExcerptIsOnOneLineAndHasNoComment() {
    String source = SOURCE.replace("low < high", "Math\n.abs(low) // why\n < /* and */ high");

    Excerpt excerpt = only(Operator.BOUNDARY, source);

    assertThat(excerpt.code()).isEqualTo("Math.abs(low) < high");
    assertThat(excerpt.operands()).containsExactly("Math.abs(low)", "high");
  }

  private static Excerpt only(Operator operator, String source) {
    Program program = Program.of(source);
    List<Mutant> mutants =
        program.mutants().stream().filter(each -> each.operator() == operator).toList();
    assertThat(mutants).hasSize(1);
    return Objects.requireNonNull(program.excerpts(source).get(mutants.get(0).id()));
  }
}
