package dev.mutate.runner;

import static java.util.Objects.requireNonNull;

import dev.mutate.history.History;
import dev.mutate.model.Diff;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.runner.judging.Ledger;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entry to the runner. */
public final class Analysis {
  private final List<ProjectModule> modules;
  private final Scope scope;

  private final Optional<Since> since;

  /**
   * Sets the question.
   *
   * @param change if given, only the mutants that it concerns are wanted
   */
  public Analysis(List<ProjectModule> modules, Scope scope, Optional<Diff> change) {
    since = change.map(Since::new);
    this.modules = modules;
    this.scope = scope;
  }

  /**
   * The mutants, all pending or ignored.
   *
   * @param java the JVM that would run the tests; null for this one
   */
  public Result list(@Nullable Path java, Progress progress) throws InterruptedException {
    int release = Jdk.of(java).release();
    List<Subject> subjects =
        modules.stream()
            .map(
                module ->
                    new Subject(
                        CompiledClasses.toMutate(module.classes(), release),
                        module.sources(),
                        scope))
            .toList();
    List<Result> parts = new ArrayList<>();
    for (Subject subject : subjects) {
      parts.add(list(subject, progress));
    }
    Result listed = joined(parts);
    EmptyScope.check(scope, subjects, listed.found().toList());
    return listed;
  }

  private Result list(Subject subject, Progress progress) throws InterruptedException {
    try (Survey survey = new Survey(subject, progress)) {
      Map<Boolean, List<Mutant>> byChoice =
          survey.mutants().stream()
              .collect(
                  Collectors.partitioningBy(
                      mutant -> since.map(change -> change.hasLineOf(mutant)).orElse(true)));
      return survey.flagged(
          new Result(
              new Ledger(requireNonNull(byChoice.get(true))).snapshot(),
              List.of(),
              requireNonNull(byChoice.get(false))));
    }
  }

  /**
   * Judges the mutants. When the time is up or this thread is interrupted, it ends the workers and
   * returns what is known, with the rest pending. The interrupt flag stays set.
   */
  public Result run(Settings settings, History history, Progress progress)
      throws IOException, InterruptedException {
    if (settings.isolation() == Settings.Isolation.FAST) {
      return runWith(history, settings, false, progress);
    }
    // The reference shares no shortcut, and so no verdict.
    try (History unkept = History.inMemory()) {
      return runWith(unkept, settings, false, progress);
    }
  }

  /** Likewise, but keeps nothing, explains nothing, and counts only relations that kill first. */
  Result tryOut(Settings settings, Progress progress) throws IOException, InterruptedException {
    try (History unkept = History.inMemory()) {
      return runWith(unkept, settings, true, progress);
    }
  }

  private Result runWith(History history, Settings settings, boolean isTryout, Progress progress)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    long allowed = settings.maxTime() == null ? Long.MAX_VALUE : settings.maxTime().toNanos();
    Jdk jdk = Jdk.of(settings.java());
    List<ModuleAnalysis> analyses = new ArrayList<>();
    try (Scratch scratch = new Scratch()) {
      progress.phase("Finding mutants", 0);
      Run run = new Run(scope, since, jdk, settings, scratch, history, isTryout);
      for (ProjectModule module : modules) {
        analyses.add(new ModuleAnalysis(Plugins.of(module), key(module), run, progress));
      }
      EmptyScope.check(
          scope,
          analyses.stream().map(ModuleAnalysis::subject).toList(),
          analyses.stream().flatMap(analysis -> analysis.mutants().stream()).toList());
      history.keepOnly(modules.stream().map(this::key).collect(Collectors.toSet()));
      try {
        for (ModuleAnalysis analysis : analyses.stream().filter(ModuleAnalysis::hasWork).toList()) {
          judge(analysis, progress, allowed - (System.nanoTime() - start));
        }
      } catch (TimeoutException late) {
        progress.note("--max-time is up; the mutants that are left stay pending.");
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
      return joined(analyses.stream().map(ModuleAnalysis::result).toList());
    } finally {
      analyses.forEach(ModuleAnalysis::close);
    }
  }

  /** A lone module may be named after a jar, whose name changes with each release. */
  private String key(ProjectModule module) {
    return modules.size() == 1 ? "" : module.name();
  }

  /** On a thread of its own, since a read from a worker's socket cannot be interrupted. */
  private static void judge(ModuleAnalysis analysis, Progress progress, long nanos)
      throws IOException, InterruptedException, TimeoutException {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (Pool pool = analysis.newPool()) {
      Callable<Pool> judging =
          () -> {
            analysis.judge(pool, progress);
            return pool;
          };
      thread.submit(judging).get(nanos, TimeUnit.NANOSECONDS);
    } catch (ExecutionException failure) {
      throw Crew.unchecked(failure);
    } finally {
      thread.shutdownNow();
    }
  }

  /** The sort is stable, so mutants of one line stay in the order of the bytecode. */
  private static Result joined(List<Result> parts) {
    Comparator<Mutant> order = Comparator.comparing(Mutant::file).thenComparingInt(Mutant::line);
    return new Result(
            parts.stream()
                .flatMap(part -> part.mutants().stream())
                .sorted(Comparator.comparing(JudgedMutant::mutant, order))
                .toList(),
            parts.stream().flatMap(part -> part.leftOutTests().stream()).toList(),
            parts.stream().flatMap(part -> part.passedOver().stream()).toList())
        .withRelations(parts.stream().flatMap(part -> part.relations().stream()).toList())
        .withSources(
            parts.stream()
                .flatMap(part -> part.sources().entrySet().stream())
                .collect(
                    Collectors.toMap(
                        Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first)));
  }
}
