package dev.mutate.runner;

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
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The entry to the runner. */
public final class Analysis {
  private final List<ProjectModule> modules;
  private final Scope scope;

  public Analysis(List<ProjectModule> modules, Scope scope) {
    this.modules = modules;
    this.scope = scope;
  }

  /**
   * The mutants, all pending.
   *
   * @param java the JVM that would run the tests; null for this one
   */
  public Result list(@Nullable Path java) throws InterruptedException {
    int release = Jdk.of(java).release();
    List<Subject> subjects =
        modules.stream()
            .map(module -> new Subject(CompiledClasses.toMutate(module.classes(), release), scope))
            .toList();
    List<Mutant> mutants =
        subjects.stream().flatMap(subject -> subject.mutants().stream()).toList();
    EmptyScope.check(scope, subjects, mutants);
    return result(List.of(new Ledger(mutants)));
  }

  /**
   * Judges the mutants. When the time is up or this thread is interrupted, it ends the workers and
   * returns what is known, with the rest pending. The interrupt flag stays set.
   */
  public Result run(Settings settings, Progress progress) throws IOException, InterruptedException {
    long start = System.nanoTime();
    long allowed = settings.maxTime() == null ? Long.MAX_VALUE : settings.maxTime().toNanos();
    Jdk jdk = Jdk.of(settings.java());
    try (Scratch scratch = new Scratch()) {
      progress.phase("Finding mutants", 0);
      List<ModuleAnalysis> analyses = new ArrayList<>();
      for (ProjectModule module : modules) {
        analyses.add(new ModuleAnalysis(module, scope, jdk, settings, scratch));
      }
      EmptyScope.check(
          scope,
          analyses.stream().map(ModuleAnalysis::subject).toList(),
          analyses.stream().flatMap(analysis -> analysis.mutants().stream()).toList());
      try {
        for (ModuleAnalysis analysis :
            analyses.stream().filter(ModuleAnalysis::hasMutants).toList()) {
          judge(analysis, progress, allowed - (System.nanoTime() - start));
        }
      } catch (TimeoutException late) {
        progress.note("--max-time is up; the mutants that are left stay pending.");
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
      return result(analyses.stream().map(ModuleAnalysis::ledger).toList());
    }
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
  private static Result result(List<Ledger> ledgers) {
    Comparator<Mutant> order = Comparator.comparing(Mutant::file).thenComparingInt(Mutant::line);
    return new Result(
        ledgers.stream()
            .flatMap(ledger -> ledger.snapshot().stream())
            .sorted(Comparator.comparing(JudgedMutant::mutant, order))
            .toList(),
        ledgers.stream().flatMap(ledger -> ledger.leftOut().tests().stream()).toList());
  }
}
