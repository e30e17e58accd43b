package dev.mutate.runner;

import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.Matrix;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.runner.judging.Ledger;
import dev.mutate.runner.recording.NoTestsException;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Pool;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes the suites one after another, each with the mutants that those before it left alive. */
final class Rounds {
  private final Run run;
  private final Inventory inventory;
  private final JointResult joint;
  private final Progress progress;
  private final long start;
  private final Map<ProjectModule, NoTestsException> testless = new LinkedHashMap<>();
  private final Map<ProjectModule, List<Mutant>> passedOver = new LinkedHashMap<>();
  private final List<Result> uncovered = new ArrayList<>();
  private boolean isLate;

  /**
   * Prepares them.
   *
   * @param start the {@link System#nanoTime} from which {@code --max-time} counts
   */
  Rounds(Run run, Inventory inventory, JointResult joint, long start, Progress progress) {
    this.run = run;
    this.inventory = inventory;
    this.joint = joint;
    this.start = start;
    this.progress = progress;
  }

  /**
   * Enters the verdicts in the joint result.
   *
   * @param isChanged whether a verdict is wanted, even if no changed test reaches the mutant
   */
  void judge(List<ProjectModule> modules, Predicate<Mutant> isChanged) throws IOException {
    // A lone module may be named after a jar, whose name changes with each release.
    Function<ProjectModule, String> key = module -> modules.size() == 1 ? "" : module.name();
    run.history().keepOnly(modules.stream().map(key).collect(Collectors.toSet()));

    for (ProjectModule module : modules) {
      judge(module, key.apply(module), run.isInShard().and(isChanged));
    }
    // A changed test of one suite can reach mutants that the others were not asked about.
    for (ProjectModule module : modules) {
      if (passedOver.getOrDefault(module, List.of()).stream()
          .anyMatch(mutant -> joint.has(mutant) && joint.isOpen(mutant))) {
        judge(module, key.apply(module), joint::has);
      }
    }
    uncovered.forEach(joint::addAsLastResort);
    if (!testless.isEmpty()
        && modules.stream()
            .allMatch(each -> testless.containsKey(each) || each.judges().isEmpty())) {
      throw testless.entrySet().stream()
          .min(Comparator.comparing(each -> each.getKey().tests().isEmpty()))
          .orElseThrow()
          .getValue();
    }
  }

  private void judge(ProjectModule module, String key, Predicate<Mutant> isWanted)
      throws IOException {
    // The matrix asks this suite about the kills of earlier ones too, though not for a verdict.
    Predicate<Mutant> isKilled = mutant -> run.matrix().isPresent() && joint.isKilled(mutant);
    Predicate<Mutant> isAsked = isWanted.and(isKilled.negate());
    Inventory.Brief brief = inventory.brief(module, isKilled.or(joint::isOpen));
    if (brief.mutants().isEmpty()) {
      return;
    }
    run.matrix().ifPresent(draft -> draft.open(module, brief.mutants().stream().filter(isKilled)));
    Result result = null;
    if (!isStopped()) {
      if (!key.isEmpty()) {
        progress.note("Module " + module.name());
      }
      try (ModuleAnalysis analysis =
          new ModuleAnalysis(Plugins.of(module), brief, isAsked, key, run, progress)) {
        judge(module, analysis);
        result = analysis.result();
      } catch (CancellationException | InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    result = result != null ? result : pending(brief.mutants(), isAsked);
    if (testless.containsKey(module)) {
      uncovered.add(result);
    } else {
      joint.add(result);
      passedOver.put(module, result.passedOver());
    }
  }

  /** A result in which no mutant that is asked about has been judged. */
  static Result pending(List<Mutant> mutants, Predicate<Mutant> isAsked) {
    return new Result(
        new Ledger(mutants.stream().filter(isAsked).toList()).snapshot(),
        List.of(),
        mutants.stream().filter(isAsked.negate()).toList());
  }

  private boolean isStopped() {
    return isLate || Thread.currentThread().isInterrupted();
  }

  private void judge(ProjectModule module, ModuleAnalysis analysis) throws IOException {
    try {
      if (analysis.hasWork()) {
        judgeInTime(analysis);
      } else {
        run.matrix().ifPresent(draft -> draft.put(module, Matrix.EMPTY));
      }
    } catch (NoTestsException none) {
      testless.put(module, none);
      analysis.leaveUncovered();
      run.matrix().ifPresent(draft -> draft.put(module, Matrix.EMPTY));
    } catch (TimeoutException late) {
      isLate = true;
      progress.note("--max-time is up; the mutants that are left stay pending.");
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void judgeInTime(ModuleAnalysis analysis)
      throws IOException, InterruptedException, TimeoutException {
    Duration allowed = requireNonNullElse(run.settings().maxTime(), Crew.FOR_EVER);
    try (Pool pool = analysis.newPool()) {
      Crew.within(
          allowed.minusNanos(System.nanoTime() - start),
          () -> {
            analysis.judge(pool, progress);
            return pool;
          });
    }
  }
}
