package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The hints for a fixture, each expected in a comment on its mutant's line. */
class HintsIT {
  private static final String MARK = "// hint: ";
  private static final String[] OPTIONS = {
    "--sources", "src/main/java", "--operators", "all", "--confirm", "none", "--format", "none"
  };

  @TempDir static Path folder;
  private static Sample sample;
  private static Exit run;
  private static List<JsonNode> mutants;

  /** A comment holds the operator and the kind, then parts of the text, the test and the group. */
  record Expected(String file, int line, String operator, String kind, List<String> parts) {
    Stream<String> values(String key) {
      return parts.stream()
          .filter(part -> part.startsWith(key))
          .map(part -> part.substring(key.length()));
    }

    List<JsonNode> hints() {
      return mutants.stream()
          .filter(
              each ->
                  each.path("file").asText().equals("hints/" + file)
                      && each.path("line").asInt() == line
                      && each.path("operator").asText().equals(operator))
          .map(each -> each.path("hint"))
          .filter(JsonNode::isObject)
          .toList();
    }
  }

  @BeforeAll
  static void runOnce() throws Exception {
    sample =
        new Sample(folder, Libraries.JUNIT_5_14).withTwoJobs().resources("/hints").compile("-g");
    run = sample.run(OPTIONS).expect(0);
    mutants = run.mutants();
  }

  static List<Expected> expectations() throws IOException {
    List<Expected> all = new ArrayList<>();
    for (Path source : Sample.filesIn(folder.resolve("src/main/java"))) {
      List<String> lines = Files.readAllLines(source);
      for (int at = 0; at < lines.size(); at++) {
        if (lines.get(at).contains(MARK)) {
          List<String> parts = List.of(lines.get(at).split(MARK)[1].split(" \\| "));
          String[] head = parts.get(0).split(" ");
          all.add(
              new Expected(
                  source.getFileName().toString(),
                  at + 1,
                  head[0],
                  head[1],
                  parts.subList(1, parts.size())));
        }
      }
    }
    return all;
  }

  @ParameterizedTest
  @MethodSource("expectations")
  void aHintIsSpecificToItsMutant(Expected expected) {
    assertThat(expected.hints())
        .as(expected.toString())
        .anySatisfy(
            hint -> {
              assertThat(hint.path("kind").asText()).isEqualTo(expected.kind());
              expected.parts().stream()
                  .filter(part -> !part.matches("(test|group)=.*"))
                  .forEach(part -> assertThat(hint.path("text").asText()).contains(part));
              expected
                  .values("test=")
                  .forEach(
                      test -> assertThat(hint.path("test").asText()).isEqualTo("hints." + test));
            });
  }

  @Test
  void justTheMissedMutantsHaveAHint() {
    assertThat(run.err()).doesNotContain("Warning");
    assertThat(mutants)
        .allSatisfy(
            each ->
                assertThat(each.path("hint").isObject())
                    .as(each.toString())
                    .isEqualTo(
                        Set.of("survived", "not-covered").contains(each.path("status").asText())));
  }

  @Test
  void mutantsWithOneCauseAreOneGap() throws Exception {
    Map<String, Set<Integer>> ranks = new HashMap<>();
    for (Expected each : expectations()) {
      each.values("group=")
          .forEach(
              group ->
                  each.hints()
                      .forEach(
                          hint ->
                              ranks
                                  .computeIfAbsent(group, key -> new HashSet<>())
                                  .add(hint.path("rank").asInt())));
    }

    assertThat(ranks.values())
        .hasSize(2)
        .allSatisfy(ofGroup -> assertThat(ofGroup).hasSize(1))
        .doesNotHaveDuplicates();
  }

  @Test
  void lookingAtValuesRunsNoMethodOfTheirs() {
    assertThat(folder.resolve("touched")).doesNotExist();
  }

  @Test
  void aRerunGivesTheSameHintsAndDiffsWithoutLookingAgain() throws Exception {
    Exit rerun = sample.run(OPTIONS).expect(0);

    assertThat(run.err()).contains("Looking at values");
    assertThat(rerun.err()).doesNotContain("Looking at values");
    for (String field : List.of("hint", "diff")) {
      assertThat(rerun.mutants().stream().map(each -> each.path(field)))
          .containsExactlyElementsOf(mutants.stream().map(each -> each.path(field)).toList());
    }
  }

  @Test
  void aChangedTestRenewsTheValuesAndAMovedLineTheDiff(@TempDir Path other) throws Exception {
    Sample ages = Ages.in(other).compile("-g");
    assertThat(ages.run("--sources", "src/main/java").mutants().get(0).at("/hint/text").asText())
        .contains("`age` is `30`");

    JsonNode mutant =
        ages.test(Ages.TEST.replace("30", "19"))
            .main("\n" + Ages.SOURCE)
            .compile("-g")
            .run("--sources", "src/main/java")
            .mutants()
            .get(0);

    assertThat(mutant.at("/hint/text").asText()).contains("`age` is `19`");
    assertThat(mutant.at("/diff/start/line").asInt()).isEqualTo(5);
  }

  @Test
  void theReferenceGivesHintsWithoutSourcesOrDebugData(@TempDir Path other) throws Exception {
    Exit exit =
        Ages.in(other)
            .compile("-g:none")
            .run("--isolation", "full", "--operators", "boundary")
            .expect(0);

    assertThat(exit.mutants().get(0).at("/hint/text").asText())
        .contains("`local0` is never equal to `18` (the closest seen: `local0` is `30`)");
    assertThat(exit.mutants().get(0).path("diff").isNull()).isTrue();
  }

  @Test
  void showMakesTheDiffOfAListedMutant(@TempDir Path other) throws Exception {
    Ages.in(other).compile("-g");
    String id =
        Command.run(other, "list", "--classes", "classes", "--sources", "src/main/java")
            .expect(0)
            .mutants()
            .get(0)
            .path("id")
            .asText();

    assertThat(Command.run(other, "show", id).expect(0).out())
        .contains("return age > 18 ? 10 : 5;");
  }
}
