package dev.mutate.benchmarks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * PIT's command line, for one subject. No mutators are named: naming even its {@code DEFAULTS}
 * group gives another set than its users get.
 */
record Pit(PitJars jars, SubjectFolder folder, int jobs) {
  static final String VERSION = "1.30.2";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** How PIT starts the JVMs that run the tests. */
  enum Setup {
    UNCONFIGURED("unconfigured"),
    WITH_OUR_FLAGS("with-our-flags");

    private final String label;

    Setup(String label) {
      this.label = label;
    }
  }

  /** The last finished run. Its report is named from the subject's folder, which may move. */
  private record Saved(Cost cost, String report) {}

  Run<PitMutant> run(Setup setup) throws IOException, InterruptedException {
    Path out = folder.newRunFolder("pit");
    String purpose = "Running PIT on " + folder.subject().name() + " (" + setup.label + ")";
    Cost cost =
        new Launch(purpose, command(setup, out), folder.root(), out.resolve("pit.log")).run();
    Saved saved =
        new Saved(cost, folder.root().relativize(out.resolve("mutations.xml")).toString());
    Run<PitMutant> run = read(saved);
    JSON.writeValue(savedFile(setup), saved);
    return run;
  }

  /** The last run with this setup and this many workers. */
  Optional<Run<PitMutant>> earlierRun(Setup setup) throws IOException {
    File file = savedFile(setup);
    return file.exists() ? Optional.of(read(JSON.readValue(file, Saved.class))) : Optional.empty();
  }

  private Run<PitMutant> read(Saved saved) throws IOException {
    return new Run<>(saved.cost(), PitMutant.readAll(folder.root().resolve(saved.report())));
  }

  private File savedFile(Setup setup) {
    return folder
        .root()
        .resolve("runs/pit-%s-%s-%d-jobs.json".formatted(VERSION, setup.label, jobs))
        .toFile();
  }

  private List<String> command(Setup setup, Path out) throws IOException {
    Subject subject = folder.subject();
    List<Path> launchPath = new ArrayList<>(List.of(jars.lib().resolve("*")));
    launchPath.addAll(jars.junitSupport());
    List<Path> testPath = new ArrayList<>(List.of(folder.classes(), folder.testClasses()));
    testPath.addAll(folder.libraries());
    testPath.addAll(jars.junitSupport());

    List<String> command = new ArrayList<>(List.of(Launch.JAVA, "-cp", classPath(launchPath)));
    command.add("org.pitest.mutationtest.commandline.MutationCoverageReport");
    // PIT depends on another release of commons-text, which would come before the subject's own.
    command.add("--includeLaunchClasspath=false");
    command.add("--classPath=" + join(testPath, ","));
    command.add("--mutableCodePaths=" + folder.classes());
    command.add("--sourceDirs=" + folder.sources());
    command.add("--targetClasses=" + subject.glob());
    command.add("--targetTests=" + subject.glob());
    subject.excludedTests().forEach(glob -> command.add("--excludedTestClasses=" + glob));
    command.add("--threads=" + jobs);
    command.add("--outputFormats=XML");
    command.add("--reportDir=" + out);
    if (setup == Setup.WITH_OUR_FLAGS) {
      command.add("--jvmArgs=" + String.join(",", Mutate.JVM_FLAGS));
    }
    return command;
  }

  static String classPath(List<Path> entries) {
    return join(entries, File.pathSeparator);
  }

  private static String join(List<Path> paths, String separator) {
    return paths.stream().map(Path::toString).collect(joining(separator));
  }
}
