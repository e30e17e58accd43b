package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.model.Verdict;
import dev.mutate.report.Findings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class GapFilterTest {
  private static final Path ROOT = Path.of("").toAbsolutePath().getParent();
  private static final Findings FINDINGS =
      new Findings(
          new Result(
                  List.of(
                      mutant("com.acme.Slots", "merge", "com/acme/Slots.java"),
                      mutant("com.acme.Slots$Part", "cut", "com/acme/Slots.java"),
                      mutant("org.TimeSlots", "add", "org/TimeSlots.java")),
                  List.of(),
                  List.of())
              .withSources(
                  Map.of(
                      "com/acme/Slots.java",
                      new Source(ROOT.resolve("app/src/com/acme/Slots.java"), ""))),
          ROOT,
          "1");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --class Slots                             | merge cut
      --class slots                             | merge cut
      --class *Slots                            | merge cut add
      --class com.*                             | merge cut
      --class Part                              | cut
      --class com.acme.Slots.Part               | cut
      --class Slots$Part                        | cut
      --class Slots#merge --class TimeSlots     | merge add
      --file Slots.java                         | merge cut
      --file acme\\slots.java:12                | merge cut
      --file ./app/src/com/acme/Slots.java      | merge cut
      --file ../app/src/                        | merge cut
      --file ROOT/app/src/com/acme/Slots.java   | merge cut
      --file src/main/java/org/TimeSlots.java   | add
      --file Slots.java --class *#cut           | cut
      """)
  void takesNamesAsUsersTypeThem(String options, String methods) {
    assertThat(select(options)).isEqualTo(methods);
  }

  @ParameterizedTest
  @CsvSource({
    "--class lots",
    "--file lots.java",
    "--file other/Slots.java",
    "--class TimeSlots --file Slots.java"
  })
  void refusesWhatNamesNoMutant(String options) {
    assertThatThrownBy(() -> select(options))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(options, "com.acme.Slots and app/src/com/acme/Slots.java");
  }

  private static String select(String options) {
    String[] words =
        Stream.of(options.split(" "))
            .map(word -> word.replace("ROOT", ROOT.toString()))
            .toArray(String[]::new);
    return CommandLine.populateCommand(new GapFilter(), words).select(FINDINGS).stream()
        .map(each -> each.mutant().method())
        .collect(Collectors.joining(" "));
  }

  private static JudgedMutant mutant(String type, String method, String file) {
    return new JudgedMutant(
        new Mutant("0", type, method, "()V", file, 1, Operator.MATH, "", "", null),
        Verdict.SURVIVED);
  }
}
