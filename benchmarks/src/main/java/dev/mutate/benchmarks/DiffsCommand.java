package dev.mutate.benchmarks;

import dev.mutate.benchmarks.DiffReport.Tried;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diffs",
    header = "Checks that a mutant's diff is that mutant.",
    description =
        "Runs a subject, then applies a sample of the diffs to copies of its sources, compiles each"
            + " and runs the whole suite on it in a fresh JVM. Exits with 1 if a verdict differs,"
            + " or under 95%% of the mutants have a diff. A time-out is a kill.")
final class DiffsCommand implements Callable<Integer> {
  @Mixin Settings settings = new Settings();

  @Option(
      names = "--mutants",
      paramLabel = "N",
      converter = Settings.Count.class,
      description = "The size of the sample, of which half are killed. Default: ${DEFAULT-VALUE}.")
  int size = 100;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the sample. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--operators",
      paramLabel = "LIST",
      description = "As for 'mutate run'. Default: ${DEFAULT-VALUE}.")
  String operators = "default";

  @Parameters(
      paramLabel = "SUBJECT",
      arity = "0..1",
      completionCandidates = Subject.Names.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: commons-cli.")
  Subject subject = Subject.named("commons-cli");

  @Override
  public Integer call() throws IOException, InterruptedException {
    SubjectFolder folder = SubjectFolder.download(subject, settings.cache());
    Suite suite = Suite.download(folder);
    Path runFolder = folder.newRunFolder("diffs");
    settings
        .mutate()
        .onJars("run", "diffs", folder, runFolder, List.of("--operators", operators))
        .run();
    List<Diffed> mutants = Results.mutants(Mutate.results(runFolder), Diffed.class);
    List<Diffed> sample = sample(mutants, size, seed);
    List<Tried> tried =
        sample.isEmpty() ? List.of() : tried(sample, EditedSources.after(sample, suite, runFolder));

    DiffReport report = new DiffReport(mutants, tried);
    String method = "Operators `%s`, seed %d. Edited files and logs are in %s.";
    System.out.println(
        report.addTo(
            new Markdown()
                .heading(subject.title())
                .paragraph(method.formatted(operators, seed, runFolder))));
    return report.meetsTargets() ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }

  /** Most wrong edits fail a test too, so half are mutants that pass, as far as there are any. */
  static List<Diffed> sample(List<Diffed> mutants, int size, long seed) {
    List<Diffed> shuffled = new ArrayList<>(mutants);
    shuffled.removeIf(each -> each.diff() == null || each.verdict() == Verdict.UNJUDGED);
    Collections.shuffle(shuffled, new Random(seed));
    Stream<Diffed> passing = shuffled.stream().filter(each -> each.verdict().passesTheTests());
    Stream<Diffed> killed = shuffled.stream().filter(each -> each.verdict() == Verdict.KILLED);
    return Stream.concat(Stream.concat(passing.limit(size / 2), killed), shuffled.stream())
        .distinct()
        .limit(size)
        .toList();
  }

  private List<Tried> tried(List<Diffed> sample, EditedSources sources)
      throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(settings.jobs);
    try {
      List<Future<Tried>> pending =
          sample.stream()
              .map(each -> pool.submit(() -> new Tried(each, sources.judge(each))))
              .toList();
      List<Tried> tried = new ArrayList<>();
      for (Future<Tried> each : pending) {
        tried.add(each.get());
      }
      return tried;
    } catch (ExecutionException failed) {
      throw new BenchmarkException("A diff could not be tried: " + failed.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
