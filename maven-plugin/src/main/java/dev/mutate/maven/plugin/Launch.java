package dev.mutate.maven.plugin;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/**
 * Runs the command in a JVM of its own, so that it shares neither heap nor libraries with Maven,
 * and shares its history with the command line.
 */
record Launch(Path project, Log log) {
  private static final int GATE_MISSED = 1;

  /**
   * Runs it to its end.
   *
   * @param modules each module's description, by its file's name
   */
  void run(Map<String, String> modules, List<String> flags)
      throws MojoExecutionException, MojoFailureException {
    List<Path> made = new ArrayList<>();
    try {
      Path folder = Files.createTempDirectory("mutate-plugin");
      Path described = Files.createDirectory(folder.resolve("modules"));
      Path jar = folder.resolve("mutate.jar");
      made.addAll(List.of(folder, described, jar));
      for (Map.Entry<String, String> module : modules.entrySet()) {
        made.add(Files.writeString(described.resolve(module.getKey()), module.getValue()));
      }
      try (InputStream content = requireNonNull(Launch.class.getResourceAsStream("mutate.jar"))) {
        Files.copy(content, jar);
      }
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(
          List.of(
              "-XX:TieredStopAtLevel=1",
              "-XX:+UseSerialGC",
              "-XX:+UnlockDiagnosticVMOptions",
              "-XX:-BytecodeVerificationRemote"));
      Stream.ofNullable(System.getenv("MUTATE_OPTS"))
          .flatMap(options -> Stream.of(options.split("\\s+")))
          .filter(option -> !option.isEmpty())
          .forEach(command::add);
      command.addAll(List.of("-jar", jar.toString(), "run", "--described-in=" + described));
      command.addAll(flags);
      follow(
          new ProcessBuilder(command)
              .directory(project.toFile())
              .redirectErrorStream(true)
              .start());
    } catch (IOException e) {
      throw new MojoExecutionException(
          "Cannot start Mutate (" + e + "). Check the system's temp folder.", e);
    } finally {
      Collections.reverse(made);
      made.forEach(file -> file.toFile().delete());
    }
  }

  private void follow(Process process)
      throws IOException, MojoExecutionException, MojoFailureException {
    // Where Maven alone is told to end, the command still writes what it knows.
    Thread ender = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(ender);
    List<String> complaint = new ArrayList<>();
    String last = "";
    try (BufferedReader output = process.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.info(line);
        last = line;
        if (line.startsWith("mutate: ") || !complaint.isEmpty()) {
          complaint.add(line);
        }
      }
    }
    int code = process.onExit().join().exitValue();
    Runtime.getRuntime().removeShutdownHook(ender);
    String cause = complaint.isEmpty() ? last : String.join("\n", complaint);
    if (code == GATE_MISSED) {
      throw new MojoFailureException(cause);
    }
    if (code != 0) {
      throw new MojoExecutionException(cause);
    }
  }
}
