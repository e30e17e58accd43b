package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "spring",
    header = "Compares time, verdicts and application contexts with PIT's, on Spring Boot and H2.",
    description = {
      "Builds a copy of examples/tool-shed, and runs Mutate with its default settings and then PIT "
          + Pit.VERSION
          + " on it. A listener on the class path counts the application contexts that each"
          + " starts, those that fail too.",
      "Exits with 1 if Mutate starts more contexts than a tenth of its mutants. PIT is a peer and"
          + " can be wrong, so a verdict that differs does not change the exit code."
    })
final class SpringCommand implements Callable<Integer> {
  private static final Subject EXAMPLE =
      new Subject("tool-shed", "dev.mutate.examples:tool-shed:1.0", "toolshed.*", List.of());

  @Mixin Settings settings = new Settings();

  @Option(names = "--tune-pit", description = "Gives PIT the JVM flags of our workers.")
  boolean tunePit;

  @Override
  public Integer call() throws IOException, InterruptedException {
    SubjectFolder folder = SubjectFolder.build(EXAMPLE, settings.examples(), settings.cache());
    ContextCounter counter = ContextCounter.install(folder);
    Pit pit = new Pit(PitJars.download(folder, settings.cache()), folder, settings.jobs);
    Pit.Setup setup = tunePit ? Pit.Setup.WITH_OUR_FLAGS : Pit.Setup.UNCONFIGURED;

    Run<Mutant> ours = runMutate(folder, counter);
    ContextCounter.Count ourCount = counter.take();
    Run<PitMutant> theirs = pit.run(setup);
    SpringReport report =
        new SpringReport(EXAMPLE, settings.jobs, ours, ourCount, setup, theirs, counter.take());
    System.out.println(report.markdown());
    return report.hasFewContexts() ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }

  private Run<Mutant> runMutate(SubjectFolder folder, ContextCounter counter)
      throws IOException, InterruptedException {
    Path runFolder = folder.newRunFolder("mutate");
    List<String> arguments =
        List.of(
            "--classes=" + folder.classes(),
            "--tests=" + folder.testClasses(),
            "--classpath=" + counter.folder(),
            "--out=" + runFolder.resolve("out"));
    Path log = runFolder.resolve("mutate.log");
    Cost cost = settings.mutate().launch("default operators", folder, arguments, log).run();
    return new Run<>(cost, Results.read(Mutate.results(runFolder)).mutants());
  }
}
