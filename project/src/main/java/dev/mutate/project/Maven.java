package dev.mutate.project;

import dev.mutate.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * The Maven that builds one project.
 *
 * @param launcher the command that starts it
 */
record Maven(List<String> launcher, Path project) {
  static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";
  static final String HELP_PLUGIN = "org.apache.maven.plugins:maven-help-plugin:3.5.2";
  private static final boolean WINDOWS = File.separatorChar == '\\';

  /** The wrapper of the project, or of the build that it is a module of; else the one on PATH. */
  static Maven of(Path project) {
    for (Path dir = project;
        dir != null && Files.exists(dir.resolve("pom.xml"));
        dir = dir.getParent()) {
      Path wrapper = dir.resolve(WINDOWS ? "mvnw.cmd" : "mvnw");
      if (Files.isRegularFile(wrapper)) {
        // Through sh, since a wrapper that came in a zip or from Windows is not executable.
        return new Maven(
            WINDOWS ? List.of(wrapper.toString()) : List.of("sh", wrapper.toString()), project);
      }
    }
    return new Maven(List.of(WINDOWS ? "mvn.cmd" : "mvn"), project);
  }

  /**
   * Runs the arguments, then asks for the test class path, all in one invocation.
   *
   * @param task what this is for, to complete "Maven could not ..."
   * @param log takes all output; the answer passes through a file beside it
   */
  List<Path> classPathAfter(List<String> arguments, String task, Path log) throws IOException {
    Path answer = log.resolveSibling(log.getFileName() + ".classpath");
    Files.deleteIfExists(answer);
    List<String> command = new ArrayList<>(launcher);
    command.add("--batch-mode");
    command.addAll(arguments);
    command.add(DEPENDENCY_PLUGIN + ":build-classpath");
    command.add("-Dmdep.outputFile=" + answer);
    command.add("-DoutputEncoding=UTF-8");
    if (await(start(command, log)) != 0) {
      throw new BadInputException(MavenFailure.explain(task, log));
    }
    if (!Files.exists(answer)) {
      throw unanswered("its class path", "maven-dependency-plugin");
    }
    return Stream.of(Files.readString(answer).split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(Path::of)
        .toList();
  }

  /** For a POM whose own settings for a plugin win over those on our command line. */
  BadInputException unanswered(String question, String plugin) {
    return new BadInputException(
        ("Maven built %s but did not tell %s. Move the POM's <configuration> of %s into an"
                + " <execution>, or give --classes, --tests and --classpath.")
            .formatted(project, question, plugin));
  }

  private Process start(List<String> command, Path log) throws IOException {
    // Made here so that a log that cannot be written is not taken for a missing Maven.
    Files.write(log, new byte[0]);
    try {
      return new ProcessBuilder(command)
          .directory(project.toFile())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException e) {
      throw new BadInputException(
          ("Cannot start Maven (%s) to build %s. Install Maven and put it on the PATH, or give"
                  + " compiled code with --classes and --tests.")
              .formatted(String.join(" ", launcher), project),
          e);
    }
  }

  private static int await(Process maven) throws IOException {
    try {
      // A plugin that prompts must see the end of input, not wait for ever.
      maven.getOutputStream().close();
      return maven.waitFor();
    } catch (InterruptedException e) {
      List<ProcessHandle> forks = maven.descendants().toList();
      maven.destroyForcibly();
      forks.forEach(ProcessHandle::destroyForcibly);
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while Maven was running.");
    }
  }
}
