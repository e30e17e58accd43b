package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunIT {
  @TempDir Path folder;

  @Test
  void writesResultsAndKeepsTheTestsOutputInLogs() throws Exception {
    Sample sample =
        Ages.in(folder)
            .main("package shop; class Zoo { static int legs() { return 4; } }")
            .test(
                Ages.TEST.replace(
                    "if (",
                    "System.out.println(\"chatter\"); System.err.println(\"grumble\"); if ("));

    Exit exit = sample.compile().run("--min-score", "50", "--jobs", "1").expect(0);

    assertThat(exit.verdicts())
        .containsExactly(
            "fare boundary survived",
            "fare negate killed",
            "fare return-constant killed",
            "legs return-constant not-covered");
    assertThat(exit.results().path("format").asInt()).isEqualTo(1);
    assertThat(exit.results().path("summary").toString())
        .contains(
            "\"total\":4,\"killed\":2,\"equivalent\":0,\"score\":50.0,\"strictScore\":50.0,\"coveredScore\":66.67,",
            "\"reused\":0,\"complete\":true");
    assertThat(exit.mutants().get(0).toString().replace('"', '\''))
        .containsPattern("^\\{'id':'[0-9a-f]{16}',")
        .contains(
            "'class':'shop.Ages','method':'fare','descriptor':'(I)I','file':'shop/Ages.java','line':4,",
            "'operator':'boundary','description':'>= became >','status':'survived','killedBy':null,",
            "'reused':false,'equivalence':null,'hint':{'kind':'not-infected','text':");
    assertThat(exit.mutants().get(1).path("killedBy").asText()).contains("adultsPayInFull");
    assertThat(exit.out()).contains("shop/Ages.java:4", "2 killed / (4 total - 0 equivalent)");
    assertThat(exit.out() + exit.err()).doesNotContain("chatter", "grumble");
    assertThat(folder.resolve(".mutate/logs/classes-worker-0.log"))
        .content()
        .contains("chatter", "grumble");
    assertThat(folder.resolve(".mutate/.gitignore")).hasContent("*");
  }

  @ParameterizedTest
  @CsvSource({"--confirm=none, true", "--confirm=reaching, true", "--isolation=full, false"})
  void missesTheGateByAnyWayOfJudging(String option, boolean isUnconfirmed) throws Exception {
    // The boundary mutant changes a result here, which the test does not check. A second test keeps
    // those that reach it from being the whole suite.
    String test =
        Ages.TEST
            .replace("if (", "Ages.fare(18); if (")
            .replace(
                "class AgesTest {", "class AgesTest { @org.junit.jupiter.api.Test void other() {}");
    Sample sample = Ages.in(folder).test(test).compile();

    Exit exit = sample.run(option, "--min-score", "66.7").expect(1);

    assertThat(exit.verdicts()).isEqualTo(Ages.VERDICTS);
    assertThat(exit.mutants().get(0).path("unconfirmed").asBoolean()).isEqualTo(isUnconfirmed);
    assertThat(exit.err()).contains("66.67%, is below --min-score 66.7");
  }

  @Test
  void mutantsThatCannotBeJudgedAreErrorsUpToMaxErrors() throws Exception {
    // The first JVM takes away the argument file that any later one needs to start.
    Sample sample =
        Ages.in(folder)
            .test(Ages.TEST.replace("if (", "new java.io.File(\"flags\").delete(); if ("))
            .compile();
    String[] options = {"--isolation=full", "--jvm-arg=@flags", "--max-errors=3"};

    Exit tolerated = sample.file("flags", "-ea").run(options).expect(0);
    assertThat(tolerated.verdicts()).hasSize(3).allMatch(verdict -> verdict.endsWith(" error"));
    assertThat(tolerated.results().at("/summary/score").isNull()).isTrue();

    Exit refused = sample.file("flags", "-ea").run(options[0], options[1]).expect(4);
    assertThat(refused.err()).contains("3 mutants ended as errors");
  }

  @Test
  void aTestThatPrintsWithoutEndFillsNoDisk() throws Exception {
    Sample sample =
        Ages.in(folder)
            .test(
                """
        package shop;
        class AgesTest {
          @org.junit.jupiter.api.Test void adultsPayInFull() {
            while (Ages.fare(30) != 10) System.out.println("again ".repeat(1000));
          }
        }
        """);

    assertThat(sample.compile().run("--timeout", "500ms").expect(0).verdicts())
        .containsExactly(
            "fare boundary survived", "fare negate timed-out", "fare return-constant timed-out");
    assertThat(Sample.filesIn(folder.resolve(".mutate/logs")))
        .isNotEmpty()
        .allMatch(log -> log.toFile().length() < 9 << 20);
  }

  @Test
  void judgesTheExampleProject() throws Exception {
    Path example = Path.of(System.getProperty("mutate.checkout"), "examples", "study-buddy");
    new Sample(folder.resolve("study buddy/src")).copy(example.resolve("src"));
    Files.copy(example.resolve("pom.xml"), folder.resolve("study buddy/pom.xml"));

    Exit exit = Command.run(folder, "run", "study buddy", "--out", "out", "--jobs=2").expect(0);

    assertThat(exit.mutants())
        .extracting(mutant -> mutant.path("status").asText())
        .contains("killed", "survived", "not-covered")
        .doesNotContain("error", "pending");
    assertThat(exit.out()).containsPattern("src.main.java.studybuddy.\\w+\\.java:\\d+");
    assertThat(exit.results().path("relations")).hasSize(5);
    assertThat(exit.results().findParents("alsoByTest"))
        .anyMatch(kill -> !kill.path("alsoByTest").asBoolean());

    assertThat(
            Command.program(folder.resolve("study buddy"), "mvn", "-B", "test", "-Dtest=M*ingTest")
                .expect(0)
                .out())
        .contains("Tests run: 5, Failures: 0, Errors: 0, Skipped: 0");
  }

  @Test
  void judgesALibraryByTheExamplePlugin() throws Exception {
    Path example = Path.of(System.getProperty("mutate.checkout"), "examples", "text-relations");
    new Sample(folder.resolve("src")).copy(example.resolve("src"));
    Files.copy(example.resolve("pom.xml"), folder.resolve("pom.xml"));
    Command.program(folder, "mvn", "-B", "-q", "package").expect(0);

    Exit exit =
        Command.run(
                folder,
                "run",
                "--classes",
                "target/commons-lang3.jar",
                "--relations",
                "target/text-relations-1.0.jar",
                "--include",
                "*.StringUtils#countMatches(Ljava/lang/CharSequence;C)I",
                "--format",
                "none")
            .expect(0);

    assertThat(exit.results().path("relations"))
        .hasSize(2)
        .allMatch(each -> each.path("killed").asInt() > 0);
  }
}
