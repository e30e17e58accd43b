package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Downloads through the {@code mvn} command, so that the user's mirrors and cache apply. */
final class Maven {
  private static final String PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";

  private Maven() {}

  /** Puts {@code GROUP:ARTIFACT:VERSION[:TYPE[:CLASSIFIER]]} at the target, unless it is there. */
  static Path download(String artifact, Path target) throws IOException, InterruptedException {
    if (!Files.exists(target)) {
      // The plugin names the file itself, and a download that is cut short must not look whole.
      Path scratch = Files.createTempDirectory(target.getParent(), "download-");
      run(
          "Downloading " + artifact,
          scratch,
          target.resolveSibling("maven.log"),
          PLUGIN + ":copy",
          "-Dartifact=" + artifact,
          "-DoutputDirectory=" + scratch);
      try (var files = Files.list(scratch)) {
        Files.move(files.findFirst().orElseThrow(), target, StandardCopyOption.ATOMIC_MOVE);
      }
      Files.delete(scratch);
    }
    return target;
  }

  /** Fills the project's {@code lib} with all that its POM needs for tests, unless it is there. */
  static Path downloadLibraries(Path project) throws IOException, InterruptedException {
    Path lib = project.resolve("lib");
    if (!Files.exists(lib)) {
      Path scratch = Files.createTempDirectory(project, "download-");
      run(
          "Downloading the libraries of " + project.getFileName(),
          project,
          project.resolve("maven.log"),
          PLUGIN + ":copy-dependencies",
          "-DincludeScope=test",
          "-DoutputDirectory=" + scratch);
      Files.move(scratch, lib, StandardCopyOption.ATOMIC_MOVE);
    }
    return lib;
  }

  /** Compiles a project's classes and tests. */
  static void compile(Path project) throws IOException, InterruptedException {
    run(
        "Compiling " + project.getFileName(),
        project,
        project.resolve("maven.log"),
        "test-compile");
  }

  private static void run(String purpose, Path workdir, Path log, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("mvn", "-B"));
    command.addAll(List.of(arguments));
    new Launch(purpose, command, workdir, log).run();
  }
}
