package dev.mutate.maven.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Maven, on the reactor that the command's tests use. */
class RunMojoIT {
  private static final Path CLI = Path.of(System.getProperty("mutate.checkout"), "cli");

  @TempDir Path folder;

  @Test
  void runsWithNoChangeToThePomAndFailsABuildThatItIsBoundIn() throws Exception {
    copy(CLI.resolve("src/test/resources/builds/shop"));
    Files.writeString(
        Files.createDirectory(folder.resolve(".mvn")).resolve("jvm.config"),
        "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=4 -XX:+UseSerialGC");

    assertThat(
            maven(0, "dev.mutate:mutate-maven-plugin:run", "-Dmutate.include=*#reduced,*#unused"))
        .containsOnlyOnce("4 mutants: 2 killed, 0 survived, 2 not covered");

    String bound =
        """
        <plugin>
          <groupId>dev.mutate</groupId><artifactId>mutate-maven-plugin</artifactId><version>0.1.0</version>
          <executions><execution><goals><goal>run</goal></goals></execution></executions>
          <configuration>
            <minScore>60</minScore>
            <include><glob>*#reduced</glob><glob>*#unused</glob></include>
          </configuration>
        </plugin></plugins>
        """;
    Path pom = folder.resolve("pom.xml");
    Files.writeString(pom, Files.readString(pom).replace("</plugins>", bound));
    assertThat(maven(1, "verify", "-DskipITs"))
        .containsOnlyOnce("4 mutants: 2 killed, 0 survived, 2 not covered")
        .containsPattern("ERROR.*Failed to execute goal.*--min-score");
  }

  @Test
  void hasAParameterForEachFlagThatABuildLeavesOpen() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String help =
        run(0, List.of(java, "-jar", CLI.resolve("target/mutate.jar").toString(), "run", "--help"));
    Stream<String> parameters =
        Stream.of(Flags.class.getDeclaredFields())
            .map(Field::getName)
            .map(name -> name.replaceAll("\\p{Lu}", "-$0").toLowerCase(Locale.ROOT));

    assertThat(
            Pattern.compile("(?m)^ {2,6}--([a-z-]+)")
                .matcher(help)
                .results()
                .map(flag -> flag.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(parameters, Stream.of("classes", "tests", "build-arg", "test-task"))
                .toList());
  }

  private void copy(Path from) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, folder.resolve(from.relativize(file)));
      }
    }
  }

  private String maven(int code, String... arguments) throws Exception {
    Stream<String> start =
        Stream.of("mvn", "-B", "-Dmaven.repo.local=" + System.getProperty("mutate.repository"));
    return run(code, Stream.concat(start, Stream.of(arguments)).toList());
  }

  private String run(int code, List<String> command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(code);
    return output;
  }
}
