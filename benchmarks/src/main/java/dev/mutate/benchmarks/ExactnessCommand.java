package dev.mutate.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "exactness",
    header = "Checks the fast path against '--isolation full'.",
    description =
        "Runs each subject with default settings, then judges a sample of its mutants again, each"
            + " with the whole suite in a fresh JVM. Lists each verdict that differs, and exits"
            + " with 1 if any does. A time-out is a kill.")
final class ExactnessCommand implements Callable<Integer> {
  @Mixin Settings settings = new Settings();

  @Option(
      names = "--mutants",
      paramLabel = "N",
      converter = Settings.Count.class,
      description =
          "The size of each sample: survivors first, then those flagged as equivalent, then others"
              + " at random. Default: ${DEFAULT-VALUE}.")
  int size = 150;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the sample. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Mixin Subjects subjects = new Subjects("commons-cli", "commons-text");

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean exact = true;
    for (Subject subject : subjects.chosen) {
      exact &= isExact(SubjectFolder.download(subject, settings.cache()));
    }
    return exact ? Benchmarks.DONE : Benchmarks.VERDICTS_DIFFER;
  }

  private boolean isExact(SubjectFolder folder) throws IOException, InterruptedException {
    Mutate mutate = settings.mutate();
    Run<Mutant> fast = mutate.run("fast path", folder);
    List<Mutant> sample = sample(fast.mutants(), size, seed);
    String ids = sample.stream().map(Mutant::id).collect(joining(","));

    Comparison comparison = new Comparison();
    comparison.add("Fast path", new Run<>(fast.cost(), sample));
    comparison.add(
        "Full isolation",
        mutate.run("full isolation", folder, "--isolation", "full", "--only", ids));

    Markdown report = new Markdown().heading(folder.subject().title());
    report.paragraph(
        "The fast path judged %d mutants, and full isolation %d of them (seed %d), with %d of the %d survivors."
            .formatted(
                fast.mutants().size(),
                sample.size(),
                seed,
                survivors(sample),
                survivors(fast.mutants())));
    System.out.println(comparison.addTo(report));
    return comparison.differences().isEmpty();
  }

  private static long survivors(List<Mutant> mutants) {
    return mutants.stream().filter(mutant -> mutant.verdict() == Verdict.SURVIVED).count();
  }

  /** Survivors come first, since they are what a skipped test produces. Keeps the given order. */
  static List<Mutant> sample(List<Mutant> mutants, int size, long seed) {
    List<Mutant> ranked = new ArrayList<>(mutants);
    Collections.shuffle(ranked, new Random(seed));
    ranked.sort(Comparator.comparingInt(ExactnessCommand::rank));
    Set<Mutant> picked = new HashSet<>(ranked.subList(0, Math.min(size, ranked.size())));
    return mutants.stream().filter(picked::contains).toList();
  }

  private static int rank(Mutant mutant) {
    return switch (mutant.verdict()) {
      case SURVIVED -> 0;
      case EQUIVALENT -> 1;
      case KILLED, NOT_COVERED, UNJUDGED -> 2;
    };
  }
}
