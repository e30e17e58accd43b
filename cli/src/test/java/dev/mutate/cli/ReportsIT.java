package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutate.report.formats.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reports and {@code mutate show}, after one run in a subfolder of a repository. */
class ReportsIT {
  private static final String SOURCE = "src/main/java/shop/Ages.java";
  private static final String COMMENT = "// </script> \"|` 票";

  @TempDir static Path repository;

  private static Path project;
  private static Exit run;
  private static String survivor;

  @BeforeAll
  static void runOnce() throws Exception {
    Files.createDirectory(repository.resolve(".git"));
    project = repository.resolve("my shop");
    run =
        Ages.in(project)
            .edit(SOURCE, "5;", "5; " + COMMENT)
            .test(Ages.TEST.replace("adultsPayInFull", "成人"))
            .compile("-g")
            .run("--sources", "src/main/java")
            .expect(0);
    survivor = run.mutants().get(0).path("id").asText();
    // All that follows a run must do without them.
    Files.delete(project.resolve(SOURCE));
  }

  @Test
  void aRunEndsWithItsHintAndWritesItInEveryFormatThatHasHints() throws Exception {
    JsonNode mutant = run.mutants().get(0);
    String hint = mutant.at("/hint/text").asText();

    assertThat(hint).contains("18");
    assertThat(mutant.at("/hint/rank").asInt()).isEqualTo(1);
    assertThat(mutant.at("/diff/original").asText()).contains(">=");
    assertThat(run.out()).contains(hint, "Test to extend: shop.AgesTest#成人");
    assertThat(run.err()).contains("mutate show", "report.html");
    assertThat(report(Format.SARIF)).contains(hint, "\"my%20shop/" + SOURCE + "\"");
    assertThat(report(Format.MARKDOWN)).contains(hint, "`my shop/" + SOURCE + ":4`", COMMENT);
    assertThat(report(Format.XML)).contains("<killingTest>shop.AgesTest.成人(");
  }

  @Test
  void reportWritesTheSameBytesAgainButNotOverAFileOfTheUsers(@TempDir Path out) throws Exception {
    copyRunTo(out);
    Files.writeString(out.resolve("summary.md"), "mine");

    mutate("report", "--out", out.toString()).expectRefusal(2, "summary.md is not Mutate's");
    mutate("report", "--out", out.toString(), "--format", "XML").expect(0);

    assertThat(out.resolve("summary.md")).hasContent("mine");
    assertThat(out.resolve("mutations.sarif")).doesNotExist();

    Files.delete(out.resolve("summary.md"));
    mutate("report", "--out", out.toString()).expect(0);

    for (Format format : Format.values()) {
      assertThat(out.resolve(format.file()))
          .hasSameBinaryContentAs(run.outputFolder().resolve(format.file()));
    }
    assertThat(Files.readAllLines(out.resolve(".gitignore")))
        .contains("/summary.md", "/mutate-details.json")
        .doesNotContain("*");

    mutate("run", "--classes", "nowhere", "--tests", "tests", "--out", out.toString()).expect(2);

    assertThat(Format.values()).noneMatch(format -> Files.exists(out.resolve(format.file())));
  }

  @Test
  void showListsTheGapsAndExplainsAMutant() throws Exception {
    String diff = "+ 4 |     return age > 18 ? 10 : 5; " + COMMENT;

    assertThat(mutate("show", "--class", "Ages").expect(0).out())
        .startsWith("1. my shop/" + SOURCE + ":4  " + survivor.substring(0, 8))
        .contains(diff, "1 gap.")
        .doesNotContain("\u001b");
    assertThat(mutate("show", survivor).expect(0).out())
        .contains(diff, "Hint (not-infected, gap 1)", "Tests that reach it (1)", "#成人");
    mutate("show", "--file", "Other.java").expectRefusal(2, "No mutant", "--file Other.java");
  }

  @Test
  void aFolderFromBeforeHintsStillServes(@TempDir Path out) throws Exception {
    JsonNode results = run.results();
    results.path("mutants").forEach(each -> ((ObjectNode) each).putNull("hint").remove("diff"));
    Files.writeString(out.resolve("results.json"), results.toString());
    Files.copy(run.outputFolder().resolve("inputs.json"), out.resolve("inputs.json"));

    assertThat(mutate("show", survivor, "--out", out.toString()).expect(0).out())
        .contains(">= became >", "No diff", "--sources");
    mutate("report", "--out", out.toString()).expect(0);
    assertThat(out.resolve("summary.md")).content().contains("`shop/Ages.java:4`");
  }

  @ParameterizedTest
  @CsvSource({
    "TERM=xterm NO_COLOR=, true",
    "TERM=xterm NO_COLOR=1, false",
    "TERM=dumb NO_COLOR=, false"
  })
  void aTerminalGetsColourUnlessItDeclines(String variables, boolean isColoured) throws Exception {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/script")) && OS.LINUX.isCurrentOs(),
        "Linux's script command makes the terminal");
    String line =
        "env %s '%s' -XX:TieredStopAtLevel=1 -jar '%s' show"
            .formatted(variables, Command.JAVA, System.getProperty("mutate.jar"));

    String shown = Command.program(project, "script", "-qec", line, "/dev/null").expect(0).out();

    assertThat(shown).contains("Test to extend");
    assertThat(shown.contains("\u001b[31")).as(shown).isEqualTo(isColoured);
  }

  private static void copyRunTo(Path out) throws IOException {
    for (String name : List.of("results.json", "mutate-details.json", "inputs.json")) {
      Files.copy(run.outputFolder().resolve(name), out.resolve(name));
    }
  }

  private static String report(Format format) throws IOException {
    return Files.readString(run.outputFolder().resolve(format.file()));
  }

  private static Exit mutate(String... arguments) throws Exception {
    return Command.run(project, arguments);
  }
}
