package dev.mutate.benchmarks;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "stability",
    header = "Checks that verdicts hold from run to run, and under load.",
    description =
        "Makes five clean runs with default settings, two of them while every core is kept busy."
            + " Lists each verdict that differs between runs, and exits with 1 if any does."
            + " A time-out is a kill.")
final class StabilityCommand implements Callable<Integer> {
  private static final int RUNS = 5;
  private static final Set<Integer> BUSY_RUNS = Set.of(2, 4);

  @Mixin Settings settings = new Settings();

  @Parameters(
      paramLabel = "SUBJECT",
      arity = "0..1",
      completionCandidates = Subject.Names.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: commons-cli.")
  Subject subject = Subject.named("commons-cli");

  @Override
  public Integer call() throws IOException, InterruptedException {
    SubjectFolder folder = SubjectFolder.download(subject, settings.cache());
    Comparison comparison = new Comparison();
    for (int number = 1; number <= RUNS; number++) {
      boolean busy = BUSY_RUNS.contains(number);
      String name = "Run " + number + (busy ? ", busy" : "");
      comparison.add(
          name, busy ? runOnBusyCores(name, folder) : settings.mutate().run(name, folder));
    }
    System.out.println(comparison.addTo(new Markdown().heading(subject.title())));
    return comparison.differences().isEmpty() ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }

  private Run<Mutant> runOnBusyCores(String name, SubjectFolder folder)
      throws IOException, InterruptedException {
    ExecutorService load = Executors.newCachedThreadPool();
    try {
      for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
        load.execute(StabilityCommand::spin);
      }
      return settings.mutate().run(name, folder);
    } finally {
      load.shutdownNow();
    }
  }

  private static void spin() {
    while (!Thread.currentThread().isInterrupted()) {
      // Real work: Thread.onSpinWait would invite the processor to favour other threads.
      ThreadLocalRandom.current().nextLong();
    }
  }
}
