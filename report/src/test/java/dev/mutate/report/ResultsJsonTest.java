package dev.mutate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Change;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsJsonTest {
  private static final Mutant MUTANT =
      new Mutant(
          "3fa91c2e07b45d18",
          "a.B$C",
          "m",
          "(II)I",
          "a/B.java",
          42,
          Operator.MATH,
          "+ became -",
          "00000000000000aa",
          null);

  @TempDir Path dir;

  @Test
  void writesEveryField() throws IOException {
    Result result =
        new Result(
                List.of(new JudgedMutant(MUTANT, Verdict.timedOut("a.BTest#m", "loops"))),
                List.of(new LeftOutTest("a.BTest#n", "late", 1, 3)),
                List.of())
            .withChange(new Change(OptionalDouble.of(50), List.of(), List.of(MUTANT)));
    assertThat(written(result))
        .isEqualToIgnoringWhitespace(
            """
            {"format": 1,
             "summary": {"total": 1, "killed": 1, "equivalent": 0, "score": 100.0,
               "strictScore": 100.0, "coveredScore": 100.0, "executed": 1, "reused": 0,
               "complete": true, "timedOut": 1, "survived": 0, "notCovered": 0, "errors": 0,
               "pending": 0, "ignored": 0, "ignoredByRule": {}},
             "judgedFor": {"new": 1},
             "change": {"scoreBefore": 50.0, "newSurvivors": [], "newlyKilled": ["3fa91c2e07b45d18"]},
             "mutants": [{"id": "3fa91c2e07b45d18", "class": "a.B$C", "method": "m",
               "descriptor": "(II)I", "file": "a/B.java", "line": 42, "operator": "math",
               "description": "+ became -", "status": "timed-out", "killedBy": "a.BTest#m",
               "reused": false, "equivalence": null, "hint": null, "reason": "loops",
               "unconfirmed": false, "methodHash": "00000000000000aa", "accepted": null,
               "ignored": null, "diff": null, "suggestion": null}],
             "relations": [],
             "lapsed": [],
             "leftOutTests": [
               {"name": "a.BTest#n", "failure": "late", "failures": 1, "runs": 3, "flaky": true}]}
            """);
  }

  @Test
  void writesHintsWithTheirRanksAndDiffsWithTheirOriginals() throws IOException {
    Shop shop = new Shop();
    shop.survivor(3, "light", 1);
    shop.survivor(3, "heavy", 5);
    shop.accept(shop.survivor(3, "known", 9), "later");

    JsonNode mutants = new ObjectMapper().readTree(written(shop.result())).path("mutants");

    assertThat(mutants.at("/0/hint").toString().replace('"', '\''))
        .isEqualTo(
            "{'kind':'not-infected','text':'`age` was never 18.','test':'shop.AgesTest#adults',"
                + "'group':'light','weight':1,'rank':2}");
    assertThat(mutants.findValuesAsText("rank")).containsExactly("2", "1", "null");
    assertThat(mutants.at("/0/diff").toString().replace('"', '\''))
        .isEqualTo(
            "{'start':{'line':3,'column':13},'end':{'line':3,'column':15},'original':'>=','replacement':'>'}");
  }

  @Test
  void aListHasNoScoreAndReplacesTheLastResult() throws IOException {
    Files.writeString(dir.resolve("results.json"), "old");
    assertThat(written(only(Verdict.PENDING)))
        .contains("\"score\": null", "\"complete\": false", "\"killedBy\": null")
        .endsWith("\"leftOutTests\": []\n}\n");
    assertThat(dir.toFile().list()).containsExactly("results.json");
  }

  @Test
  void anyMessageCanBeWritten() throws IOException {
    assertThat(written(only(Verdict.error("\"é\"\n\0 half \ud83d pair"))))
        .contains("\\\"é\\\"\\n\\u0000 half \\uD83D pair");
  }

  @Test
  void aFailedWriteNamesTheFileAndLeavesNoDraft() throws IOException {
    Files.createDirectories(dir.resolve("results.json/taken"));
    assertThatThrownBy(() -> written(only(Verdict.PENDING)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("results.json", "--out");
    assertThat(dir.toFile().list()).containsExactly("results.json");
  }

  private static Result only(Verdict verdict) {
    return new Result(List.of(new JudgedMutant(MUTANT, verdict)), List.of(), List.of());
  }

  private String written(Result result) throws IOException {
    ResultsJson.write(result, dir.resolve("results.json"));
    return Files.readString(dir.resolve("results.json"));
  }
}
