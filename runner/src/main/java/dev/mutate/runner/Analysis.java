package dev.mutate.runner;

import dev.mutate.history.History;
import dev.mutate.model.Diff;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entry to the runner. */
public final class Analysis {
  private final List<ProjectModule> modules;
  private final Scope scope;

  private final Optional<Since> since;

  /**
   * Sets the question.
   *
   * @param modules each after those that it depends on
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
    try (Inventory inventory = new Inventory(scope)) {
      List<Mutant> mutants = inventory.take(modules, new Jdks(java, progress), progress);
      JointResult joint = new JointResult(mutants);
      joint.add(
          Rounds.pending(
              mutants, mutant -> since.map(each -> each.hasLineOf(mutant)).orElse(true)));
      return inventory.flagged(joint.result());
    }
  }

  /**
   * Judges the mutants. When the time is up or this thread is interrupted, it ends the workers and
   * returns what is known, with the rest pending. The interrupt flag stays set.
   *
   * @param matrix if given, it is filled with every test that kills each mutant
   */
  public Result run(
      Settings settings, History history, Optional<MatrixDraft> matrix, Progress progress)
      throws IOException, InterruptedException {
    if (settings.isolation() == Settings.Isolation.FAST) {
      return runWith(history, settings, false, matrix, progress);
    }
    // The reference shares no shortcut, and so no verdict.
    try (History unkept = History.inMemory()) {
      return runWith(unkept, settings, false, matrix, progress);
    }
  }

  /** Likewise, but keeps nothing, explains nothing, and counts only relations that kill first. */
  Result tryOut(Settings settings, Progress progress) throws IOException, InterruptedException {
    try (History unkept = History.inMemory()) {
      return runWith(unkept, settings, true, Optional.empty(), progress);
    }
  }

  private Result runWith(
      History history,
      Settings settings,
      boolean isTryout,
      Optional<MatrixDraft> matrix,
      Progress progress)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    try (Scratch scratch = new Scratch();
        Inventory inventory = new Inventory(scope)) {
      progress.phase("Finding mutants", 0);
      Run run =
          new Run(
              since,
              new Jdks(settings.java(), progress),
              settings,
              scratch,
              history,
              isTryout,
              matrix);
      JointResult joint = new JointResult(inventory.take(modules, run.jdks(), progress));
      new Rounds(run, inventory, joint, start, progress).judge(modules);
      return inventory.flagged(joint.result());
    }
  }
}
