package dev.mutate.project;

import dev.mutate.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Many POMs name only Jupiter's API, because Surefire adds the matching engine itself. */
final class JupiterEngine {
  private static final List<String> ARTIFACTS =
      List.of("junit-jupiter-engine", "junit-platform-engine");

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>dev.mutate</groupId>
        <artifactId>jupiter-engine</artifactId>
        <version>1</version>
        <dependencies>
          <dependency>
            <groupId>org.junit.jupiter</groupId>
            <artifactId>junit-jupiter-engine</artifactId>
            <version>%s</version>
          </dependency>
        </dependencies>
      </project>
      """;

  private JupiterEngine() {}

  /** The jars that must join this class path before its Jupiter tests can run. */
  static List<Path> missingFrom(List<Path> classPath, Maven maven, Path scratch, Progress progress)
      throws IOException {
    Optional<String> version = versionOf("junit-jupiter-api", classPath);
    if (version.isEmpty() || versionOf("junit-jupiter-engine", classPath).isPresent()) {
      return List.of();
    }
    progress.phase("Fetching the JUnit engine", 0);
    Path pom =
        Files.writeString(scratch.resolve("jupiter-engine.pom"), POM.formatted(version.get()));
    List<String> missing =
        ARTIFACTS.stream().filter(artifact -> versionOf(artifact, classPath).isEmpty()).toList();
    return maven.classPathAfter(
        List.of("--file", pom.toString(), "-DincludeArtifactIds=" + String.join(",", missing)),
        "fetch junit-jupiter-engine " + version.get() + ", which the POM leaves to Surefire",
        scratch.resolve("maven-engine.log"));
  }

  private static Optional<String> versionOf(String artifact, List<Path> classPath) {
    Pattern name = Pattern.compile(artifact + "-(\\d.*)\\.jar");
    return classPath.stream()
        .map(jar -> name.matcher(String.valueOf(jar.getFileName())))
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .findFirst();
  }
}
