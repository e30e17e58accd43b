package dev.mutate.project.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The project's wrapper stands in for Maven, and describes one module when it is asked to. */
@DisabledOnOs(OS.WINDOWS)
class AnswersTest {
  private static final String ASKED = "Building with Maven";
  private static final String COMPILED = "Compiling with Maven";

  @TempDir Path project;
  @TempDir Path repository;

  @BeforeEach
  void buildOnce() throws IOException {
    write("pom.xml", "<project/>");
    write("src/A.java", "class A {}");
    write("target/classes/A.class", "");
    Files.writeString(repository.resolve("library.jar"), "1");
    write(
        "mvnw",
        """
        for argument; do
          case $argument in -Dmutate.answer=*)
            echo '<module><folder>%s</folder><buildFolder>target</buildFolder>
              <classes>target/classes</classes>
              <dependency><path>%s/library.jar</path></dependency></module>' > "${argument#*=}/0.xml"
          esac
        done
        [ ! -f broken ] || exit 1
        [ ! -f racing ] || { sleep 0.05; touch src/A.java; }
        """
            .formatted(project, repository));
    assertThat(calls()).containsExactly(ASKED);
  }

  @ParameterizedTest
  @CsvSource({
    "target/report.txt,",
    ".mutate/results.json,",
    ".git/index,",
    "src/A.java, " + COMPILED,
    "src/B.java, " + COMPILED,
    "target/classes/A.class, " + COMPILED,
    "pom.xml, " + ASKED,
    "core/pom.xml, " + ASKED,
    ".mvn/maven.config, " + ASKED,
    ".mutate/build/model-with-tests/0.xml, " + ASKED,
    ".mutate/build/model-with-tests.stamps, " + ASKED
  })
  void aChangedFileCostsOneCallOfItsKind(String file, String call) throws IOException {
    write(file, "<changed/>");

    assertThat(calls()).isEqualTo(Stream.ofNullable(call).toList());
    assertThat(calls()).isEmpty();
  }

  @Test
  void aChangedLibraryCompilesAndAMissingOneAsks() throws IOException {
    Files.writeString(repository.resolve("library.jar"), "22");
    assertThat(calls()).containsExactly(COMPILED);

    Files.delete(repository.resolve("library.jar"));
    assertThat(calls()).containsExactly(ASKED);
  }

  @Test
  void otherArgumentsAskAndSoDoesAFileThatTheyName() throws IOException {
    write("ci.xml", "<settings/>");
    assertThat(calls("-s", "ci.xml")).containsExactly(ASKED);

    write("ci.xml", "<settings></settings>");
    assertThat(calls("-s", "ci.xml")).containsExactly(ASKED);
  }

  @Test
  void aFailedBuildIsTriedAgain() throws IOException {
    write("broken", "");

    assertThatThrownBy(this::calls).hasMessageContaining("could not build");
    assertThatThrownBy(this::calls).hasMessageContaining("could not build");
  }

  @Test
  void aSourceThatIsSavedDuringTheBuildIsCompiledNextTime() throws IOException {
    write("racing", "");

    assertThat(calls()).containsExactly(COMPILED);
    assertThat(calls()).containsExactly(COMPILED);
  }

  private List<String> calls(String... arguments) throws IOException {
    BuildRequest request = new BuildRequest(project, List.of(arguments), List.of(), false, true);
    Shown shown = new Shown();
    new Answers(
            new Maven(request), request, Files.createDirectories(project.resolve(".mutate/build")))
        .current(shown);
    return shown.lines();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    Files.writeString(project.resolve(name), text);
  }
}
