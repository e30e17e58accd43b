package dev.mutate.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "speed",
    header = "Compares time, memory and verdicts with PIT's.",
    description = {
      "Makes four clean runs of each subject, back to back: Mutate with '--operators pit', Mutate"
          + " with its default operators, PIT "
          + Pit.VERSION
          + " unconfigured, and PIT with the JVM"
          + " flags of our workers. Peak memory is the resident set, summed over the process tree.",
      "Lists each of PIT's mutants that we do not make, and each verdict that differs. A time-out"
          + " is a kill, and so are PIT's errors, as PIT counts them. PIT is a peer and can be"
          + " wrong, so a difference does not change the exit code.",
      "On two cores, allow an hour or more for the default subjects."
    })
final class SpeedCommand implements Callable<Integer> {
  @Mixin Settings settings = new Settings();

  @Option(
      names = "--reuse-pit",
      description =
          "Takes PIT's results and times from the cache folder, where it has a run with the same"
              + " --jobs. For tuning: such ratios are not from one back-to-back run.")
  boolean reusePit;

  @Option(
      names = "--only-unconfigured",
      paramLabel = "SUBJECT",
      description =
          "Leaves out PIT with our flags for this subject. On commons-codec that run is very slow.")
  List<Subject> onlyUnconfigured = new ArrayList<>();

  @Mixin
  Subjects subjects = new Subjects("commons-cli", "commons-text", "commons-csv", "commons-codec");

  @Override
  public Integer call() throws IOException, InterruptedException {

    // All downloads come first, so that none can fail an hour into the benchmark.
    List<Pit> peers = new ArrayList<>();
    for (Subject subject : subjects.chosen) {
      SubjectFolder folder = SubjectFolder.download(subject, settings.cache());
      peers.add(new Pit(PitJars.download(folder, settings.cache()), folder, settings.jobs));
    }
    List<SpeedReport> reports = new ArrayList<>();
    for (Pit pit : peers) {
      SpeedReport report = measure(pit);
      reports.add(report);
      System.out.println(report.markdown());
    }
    System.out.println(SpeedReport.means(reports));
    return Benchmarks.DONE;
  }

  private SpeedReport measure(Pit pit) throws IOException, InterruptedException {
    SubjectFolder folder = pit.folder();
    Optional<Run<PitMutant>> plain =
        reusePit ? pit.earlierRun(Pit.Setup.UNCONFIGURED) : Optional.empty();
    Optional<Run<PitMutant>> tuned =
        reusePit ? pit.earlierRun(Pit.Setup.WITH_OUR_FLAGS) : Optional.empty();
    return new SpeedReport(
        folder.subject(),
        settings.jobs,
        settings.mutate().run("PIT's operators", folder, "--operators", "pit"),
        settings.mutate().run("default operators", folder),
        plain.isPresent() ? plain.get() : pit.run(Pit.Setup.UNCONFIGURED),
        tuned.isPresent() || onlyUnconfigured.contains(folder.subject())
            ? tuned
            : Optional.of(pit.run(Pit.Setup.WITH_OUR_FLAGS)),
        plain.isPresent() || tuned.isPresent());
  }
}
