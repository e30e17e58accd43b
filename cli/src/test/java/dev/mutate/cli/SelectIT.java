package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectIT {
  private static final Pattern EXPECTATION = Pattern.compile("// killers: (.*)\\R.*? (\\w+)\\(");
  private static final List<String> QUICK =
      List.of("--operators=return-constant", "--timeout=1s", "--format=none", "--jobs=2");

  @TempDir Path folder;

  private Exit run(Sample sample, String... options) throws Exception {
    return sample.run(Stream.concat(QUICK.stream(), Stream.of(options)).toArray(String[]::new));
  }

  /** One story, since each step needs the run before it. */
  @Test
  void theSelectedTestsMakeTheKillsOfTheWholeSuite() throws Exception {
    Sample sample =
        new Sample(folder, Libraries.JUNIT_5_14, Libraries.VINTAGE)
            .resources("/selection")
            .compile();
    Exit whole = run(sample, "--matrix").expect(0);
    assertThat(killers(whole)).isEqualTo(expectedKillers());
    assertThat(whole.err()).contains("mutate select");

    sample.file(
        "target/surefire-reports/TEST-till.RowsTest.xml",
        "<testsuite><testcase classname='till.RowsTest' name='row[1]'><failure/></testcase></testsuite>");
    assertThat(Command.run(folder, "select").expect(0).out())
        .containsPattern(" 1 .* till.RowsTest  \\(failed recently\\)")
        .containsPattern(
            "(?s)Tests that kill nothing \\(3\\):.*assertsNothing.*own \\(\\d\\):.*#slow")
        .contains("Selected 12 of 18 tests, which keep 12 of 12 kills.", "Keep these tests")
        .doesNotContain("disabled");
    Path list = folder.resolve(".mutate/mutate-selection/tests.txt");
    assertThat(Files.readAllLines(list))
        .containsSubsequence("till.AheadTest#setsRate", "till.ReadsTest#charges")
        .contains("till.AheadTest#setsFloor", "till.PlainTest#cheap")
        .doesNotContain("till.PlainTest#slow");

    Path matrix = folder.resolve(".mutate/mutate-matrix.json");
    String first = Files.readString(matrix);
    List<String> verdicts = whole.verdicts();
    run(sample, "--matrix").expect(0);
    assertThat(matrix).as("The times too, since no test has run").hasContent(first);

    Exit part = run(sample, "--only-tests", list.toString(), "--out", "part").expect(0);
    assertThat(part.verdicts()).isEqualTo(verdicts);
    assertThat(part.err()).contains("Running the tests without mutants (13)");
    Command.run(folder, "select", "--out", "part").expectRefusal(2, "'mutate run --matrix'");
  }

  private Map<String, List<String>> expectedKillers() throws IOException {
    return EXPECTATION
        .matcher(Files.readString(folder.resolve("src/main/java/till/Till.java")))
        .results()
        .collect(
            Collectors.toMap(each -> each.group(2), each -> List.of(each.group(1).split(" "))));
  }

  /** By the mutant's method, as the fixture's comments write them. */
  private static Map<String, List<String>> killers(Exit exit) throws IOException {
    JsonNode matrix =
        new ObjectMapper().readTree(exit.outputFolder().resolve("mutate-matrix.json").toFile());
    List<String> tests =
        matrix.path("tests").findValuesAsText("name").stream()
            .map(name -> name.substring("till.".length()))
            .toList();
    Map<String, String> methods = new HashMap<>();
    exit.mutants()
        .forEach(each -> methods.put(each.path("id").asText(), each.path("method").asText()));
    Map<String, List<String>> killers = new HashMap<>();
    for (JsonNode mutant : matrix.path("mutants")) {
      List<String> names = new ArrayList<>();
      mutant.path("killedBy").forEach(test -> names.add(tests.get(test.asInt())));
      for (JsonNode kill : mutant.path("killedTogether")) {
        names.add(
            Stream.concat(Stream.of(kill.path("test")), kill.path("with").valueStream())
                .map(test -> tests.get(test.asInt()))
                .collect(Collectors.joining("+")));
      }
      killers.put(methods.get(mutant.path("id").asText()), names.stream().sorted().toList());
    }
    return killers;
  }
}
