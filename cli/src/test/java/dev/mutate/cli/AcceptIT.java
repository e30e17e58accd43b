package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutate.model.Acceptance;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life of an accepted survivor. */
class AcceptIT {
  @TempDir static Path original;
  private static String survivor;
  private static String killed;

  @TempDir Path folder;
  private Path project;
  private Path file;
  private Sample sample;

  @BeforeAll
  static void runOnce() throws Exception {
    Exit first = Ages.in(original).compile().run().expect(0);
    survivor = first.mutants().get(0).path("id").asText();
    killed = first.mutants().get(1).path("id").asText();
  }

  @BeforeEach
  void copy() throws Exception {
    project = folder.resolve("shop");
    file = project.resolve(Acceptance.FILE);
    sample = new Sample(project, Libraries.JUNIT_5_14).copy(original);
  }

  @Test
  void anEquivalentMutantLeavesTheScoreUntilATestKillsIt() throws Exception {
    mutate("accept", survivor.substring(0, 6), "--equivalent", "--reason", "nobody is 18")
        .expect(0);

    Exit accepted = sample.run("--min-score", "100").expect(0);
    assertThat(accepted.verdicts()).contains("fare boundary equivalent");
    assertThat(accepted.mutants().get(0).path("equivalence"))
        .hasToString("{\"level\":\"accepted\",\"rule\":\"accepted\",\"reason\":\"nobody is 18\"}");
    assertThat(mutate("show", survivor).expect(0).out()).contains("equivalent: nobody is 18");

    Exit refuted = sample.test(Ages.TEST.replace("30", "18")).compile().run().expect(0);
    assertThat(refuted.verdicts()).contains("fare boundary killed");
    assertThat(refuted.out())
        .contains("Accepted but killed", "1 mutant accepted as equivalent but killed");
    mutate("accept", survivor, "--reason", "again").expectRefusal(2, "status is killed");
  }

  @Test
  void aKnownGapStillCountsButIsNotListed() throws Exception {
    String reason = "@classes \"later\" \\ \u001b[2J";
    mutate("accept", survivor, "--reason", reason).expect(0);

    Exit run = sample.run("--min-score", "100").expect(1);
    assertThat(run.verdicts()).isEqualTo(Ages.VERDICTS);
    assertThat(run.mutants().get(0).at("/accepted/reason").asText()).isEqualTo(reason);
    assertThat(run.out()).contains("1 known gap accepted").doesNotContain("Survived (");
    assertThat(mutate("show", survivor).expect(0).out())
        .contains("known gap: @classes")
        .doesNotContain("\u001b");
  }

  @Test
  void anEntryLapsesWithItsMethodButNotWithItsLineOrTheScope() throws Exception {
    mutate("accept", survivor, "--reason", "later").expect(0);
    String written = Files.readString(file);

    sample.main(Ages.SOURCE.replace("public class", "\n\npublic class")).compile();
    assertThat(list().mutants().get(0).hasNonNull("accepted")).isTrue();
    assertThat(list("--operators", "negate").results().path("lapsed")).isEmpty();

    Exit changed = sample.main(Ages.SOURCE.replace(": 5", ": 6")).compile().run().expect(0);
    assertThat(changed.out()).contains("Survived (1)", "Lapsed in", "Its method has changed");
    assertThat(mutate("show", survivor).expect(0).out()).contains("lapsed");
    assertThat(file).hasContent(written);

    mutate("accept", survivor, "--reason", "still later").expect(0);
    assertThat(list().results().path("lapsed")).isEmpty();

    sample.main(Ages.SOURCE.replace(">=", "==")).compile();
    JsonNode lapsed = list().results().path("lapsed");
    assertThat(lapsed.findValuesAsText("cause")).containsExactly("mutant-gone");
  }

  @Test
  void findsTheProjectFromElsewhereAndAfterAMove() throws Exception {
    Path moved = Files.move(project, folder.resolve("moved"));

    Command.run(folder, "accept", survivor, "--reason", "later", "--out", "moved/.mutate")
        .expect(0);

    assertThat(moved.resolve(Acceptance.FILE)).content().contains(survivor);
  }

  @Test
  void writesNothingWhenItRefuses() throws Exception {
    mutate("accept", survivor, killed, "--reason", "both").expectRefusal(2, killed, "killed");
    mutate("accept", "xyz", "--reason", "why").expectRefusal(2, "No mutant", "'xyz'");
    mutate("accept", survivor, "--reason", " ").expectRefusal(2, "--reason is blank");
    mutate("accept", survivor).expectRefusal(2, "--reason");
    assertThat(file).doesNotExist();

    Files.writeString(file, "format = 2\n");
    mutate("accept", survivor, "--reason", "why").expectRefusal(2, "newer Mutate");
    sample.run().expectRefusal(2, Acceptance.FILE, "newer Mutate");
    assertThat(file).hasContent("format = 2\n");
  }

  private Exit list(String... options) throws Exception {
    Stream<String> line =
        Stream.concat(Stream.of("list", "--classes", "classes"), Stream.of(options));
    return mutate(line.toArray(String[]::new)).expect(0);
  }

  private Exit mutate(String... arguments) throws Exception {
    return Command.run(project, arguments);
  }
}
