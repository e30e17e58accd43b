package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What PIT needs to run one subject.
 *
 * @param lib the folder with PIT and its dependencies
 * @param junitSupport its JUnit 5 plugin, and a launcher if the subject has none; empty for a JUnit
 *     4 subject
 */
record PitJars(Path lib, List<Path> junitSupport) {
  private static final String PLUGIN_VERSION = "1.2.3";
  private static final String POM =
      """
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>dev.mutate</groupId>
        <artifactId>pit-download</artifactId>
        <version>0</version>
        <dependencies>
          <dependency>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-command-line</artifactId>
            <version>%s</version>
          </dependency>
        </dependencies>
      </project>
      """
          .formatted(Pit.VERSION);

  static PitJars download(SubjectFolder folder, Path cache)
      throws IOException, InterruptedException {
    Path home = Files.createDirectories(cache.resolve("pit-" + Pit.VERSION));
    Files.writeString(home.resolve("pom.xml"), POM);
    Path lib = Maven.downloadLibraries(home);

    List<Path> libraries = folder.libraries();
    List<Path> support = new ArrayList<>();
    Optional<String> platform = version("junit-platform-engine", libraries);
    if (platform.isPresent()) {
      support.add(download("org.pitest", "pitest-junit5-plugin", PLUGIN_VERSION, home));
      // Surefire brings a launcher, so many POMs name none. It stays out of the subject's own
      // libraries, where it would spare Mutate the work of supplying one.
      if (version("junit-platform-launcher", libraries).isEmpty()) {
        support.add(
            download("org.junit.platform", "junit-platform-launcher", platform.get(), home));
      }
    }
    return new PitJars(lib, List.copyOf(support));
  }

  private static Path download(String group, String artifact, String version, Path home)
      throws IOException, InterruptedException {
    return Maven.download(
        String.join(":", group, artifact, version),
        home.resolve(artifact + "-" + version + ".jar"));
  }

  static Optional<String> version(String artifact, List<Path> jars) {
    return jars.stream()
        .map(jar -> jar.getFileName().toString())
        .filter(name -> name.startsWith(artifact + "-"))
        .map(name -> name.substring(artifact.length() + 1, name.lastIndexOf('.')))
        .findFirst();
  }
}
