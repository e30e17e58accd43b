package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ignored mutants on their way through the commands. The rules have tests of their own. */
class IgnoreIT {
  private static final String SOURCES = "--sources=src/main/java";
  private static final String MAIN = "src/main/java/Sizes.java";
  private static final String CODE = "return side * side;";
  private static final String SUPPRESSED = CODE + " // mutate-ignore(math): 2 is enough";

  @TempDir Path folder;
  private Sample sample;

  @BeforeEach
  void compile() throws Exception {
    sample =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                """
                class Sizes {
                  static int area(int side) {
                    java.util.logging.Logger.getGlobal().fine("next: " + (side + 1));
                    return side * side;
                  }
                }
                """)
            .test(
                """
                class SizesTest {
                  @org.junit.jupiter.api.Test void area() { assert Sizes.area(2) > 0; }
                }
                """)
            .compile();
  }

  @Test
  void aRerunFollowsACommentThatChangesNoBytecode() throws Exception {
    Exit first = sample.edit(MAIN, CODE, SUPPRESSED).run(SOURCES).expect(0);
    assertThat(first.verdicts())
        .containsExactly(
            "area math ignored",
            "area remove-call ignored",
            "area math ignored",
            "area return-constant killed");
    assertThat(first.out())
        .contains("3 mutants ignored, and not scored: 2 logging, 1 comment.", "Score: 100.00%");
    assertThat(first.results().at("/summary/ignoredByRule"))
        .hasToString("{\"logging\":2,\"comment\":1}");
    assertThat(first.results().at("/mutants/2/ignored"))
        .hasToString("{\"rule\":\"comment\",\"reason\":\"2 is enough\"}");
    String id = first.results().at("/mutants/2/id").asText();
    assertThat(Command.run(folder, "show", id, "--export", "replay").expect(0).out())
        .contains("ignored", "comment", "2 is enough", "Sizes.class");
    Command.run(folder, "accept", id, "--reason", "fine").expectRefusal(2, "needs no entry");

    Exit removed =
        sample.edit(MAIN, SUPPRESSED, CODE).run(SOURCES, "--fail-on-new-survivors").expect(1);
    assertThat(removed.verdicts()).endsWith("area math survived", "area return-constant killed");

    Command.run(folder, "accept", id, "--reason", "fine", "--equivalent").expect(0);
    Exit added =
        sample.edit(MAIN, CODE, SUPPRESSED).run(SOURCES, "--fail-on-new-survivors").expect(0);
    assertThat(added.verdicts()).isEqualTo(first.verdicts());
    assertThat(added.out()).contains("1 verdict reused.").doesNotContain("Lapsed");
  }

  @Test
  void theReferenceRunsNoIgnoredMutant() throws Exception {
    Exit exit = sample.edit(MAIN, CODE, SUPPRESSED).run(SOURCES, "--isolation=full").expect(0);

    assertThat(exit.results().at("/summary/ignored").asInt()).isEqualTo(3);
    assertThat(exit.results().at("/summary/executed").asInt()).isEqualTo(1);
  }

  @Test
  void withNothingButIgnoredMutantsOnlyAChangeMeetsTheGate() throws Exception {
    sample.commit().edit(MAIN, "next: ", "then: ");

    assertThat(sample.run("--since=HEAD", "--min-score=80").expect(0).verdicts())
        .containsExactly("area math ignored", "area remove-call ignored");
    Exit all = sample.run("--operators=remove-call", "--min-score=80").expect(1);
    assertThat(all.out()).contains("1 mutant ignored");
    assertThat(all.err()).contains("there is no score");
  }

  @Test
  void listTakesTheOptionsAndRefusesFaults() throws Exception {
    Exit listed = list("--no-ignore=Logging", "--ignore-calls=java.util.*#fine").expect(0);
    assertThat(listed.out())
        .contains("ignored by listed-call: a call to java.util.*#fine", "2 listed-call.");

    list("--no-ignore=logs", SOURCES).expectRefusal(2, "'logs'", "logging, generated");
    sample.edit(MAIN, CODE, CODE + " // mutate-ignore");
    list("--operators=all", SOURCES).expectRefusal(2, "Sizes.java:4:", "no reason");
  }

  private Exit list(String first, String second) throws Exception {
    return Command.run(folder, "list", "--classes=classes", first, second);
  }
}
