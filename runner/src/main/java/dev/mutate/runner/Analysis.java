package dev.mutate.runner;

import dev.mutate.history.History;
import dev.mutate.model.Diff;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.model.Shard;
import dev.mutate.runner.inputs.Shares;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entry to the runner. */
public final class Analysis {
  private final List<ProjectModule> modules;
  private final Scope scope;

  private final Optional<Since> since;
  private final Optional<Shard> shard;

  /**
   * Sets the question.
   *
   * @param modules each after those that it depends on
   * @param change if given, only the mutants that it concerns are wanted
   */
  public Analysis(
      List<ProjectModule> modules, Scope scope, Optional<Diff> change, Optional<Shard> shard) {
    this.shard = shard;
    since = change.map(Since::new);
    this.modules = modules;
    this.scope = scope;
  }

  Analysis(ProjectModule module, Scope scope) {
    this(List.of(module), scope, Optional.empty(), Optional.empty());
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
      joint.add(Rounds.pending(mutants, isInShard(mutants).and(this::isChanged)));
      return result(inventory, joint);
    }
  }

  private boolean isChanged(Mutant mutant) {
    return since.map(each -> each.hasLineOf(mutant)).orElse(true);
  }

  private Predicate<Mutant> isInShard(List<Mutant> all) {
    return shard.isPresent() ? shard.get().among(all)::contains : mutant -> true;
  }

  private Result result(Inventory inventory, JointResult joint) {
    Result result = inventory.flagged(joint.result());
    return shard
        .map(
            each ->
                result.withShare(
                    Shares.of(each, scope, joint.all(), modules)
                        .with(
                            "changed lines",
                            Hash.inOrder(joint.all().stream().map(this::isChanged)))))
        .orElse(result);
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
      Jdks jdks = new Jdks(settings.java(), progress);
      List<Mutant> mutants = inventory.take(modules, jdks, progress);
      Run run =
          new Run(since, isInShard(mutants), jdks, settings, scratch, history, isTryout, matrix);
      JointResult joint = new JointResult(mutants);
      new Rounds(run, inventory, joint, start, progress).judge(modules, this::isChanged);
      return result(inventory, joint);
    }
  }
}
