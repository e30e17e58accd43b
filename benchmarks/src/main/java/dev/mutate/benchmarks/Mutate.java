package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged command. */
record Mutate(Path jar, int jobs) {
  /** What {@code ./mutate} gives the coordinator, and the coordinator its workers. */
  static final List<String> JVM_FLAGS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** A clean run: its output folder is new, so it has no history to reuse. */
  Run<Mutant> run(String label, SubjectFolder folder, String... options)
      throws IOException, InterruptedException {
    Path runFolder = folder.newRunFolder("mutate");
    Cost cost = onJars("run", label, folder, runFolder, List.of(options)).run();
    return new Run<>(cost, Results.read(results(runFolder)).mutants());
  }

  /** The start of a command line, to add to. */
  List<String> command(String... job) {
    List<String> command = new ArrayList<>(List.of(Launch.JAVA, "-Xmx1g"));
    command.addAll(JVM_FLAGS);
    command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"));
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(List.of(job));
    command.addAll(List.of("--jobs", String.valueOf(jobs)));
    return command;
  }

  static Path results(Path runFolder) {
    return runFolder.resolve("out").resolve(Results.FILE);
  }

  /** Has {@code run} or {@code list} work on the subject's released jars. */
  Launch onJars(
      String job, String label, SubjectFolder folder, Path runFolder, List<String> options) {
    Path out = runFolder.resolve("out");
    List<String> arguments = new ArrayList<>(List.of("--classes", folder.mainJar().toString()));
    arguments.addAll(List.of("--tests", folder.testsJar().toString()));
    arguments.addAll(List.of("--include", folder.subject().glob(), "--out", out.toString()));
    arguments.addAll(options);
    return launch(job, label, folder, arguments, runFolder.resolve("mutate.log"));
  }

  /** The arguments must give the classes, the tests, what to mutate and the output folder. */
  Launch launch(String label, SubjectFolder folder, List<String> arguments, Path log) {
    return launch("run", label, folder, arguments, log);
  }

  private Launch launch(
      String job, String label, SubjectFolder folder, List<String> arguments, Path log) {
    Subject subject = folder.subject();
    List<String> command = command(job);
    // Flags are still made, but each status stays what the tests said.
    command.addAll(List.of("--equivalence", "none"));
    command.addAll(List.of("--classpath", folder.lib() + "/*"));
    command.addAll(List.of("--sources", folder.sources().toString()));
    command.addAll(List.of("--include-tests", subject.glob()));
    subject.excludedTests().forEach(glob -> command.addAll(List.of("--exclude-tests", glob)));

    command.addAll(arguments);

    String purpose = "Running Mutate on " + subject.name() + " (" + label + ")";
    return new Launch(purpose, command, folder.root(), log);
  }
}
