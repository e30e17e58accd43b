package dev.mutate.runner;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.Detector;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.mutator.Fault;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.workers.Crew;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Finds a module's mutants and their equivalence flags in the background. Recording keeps only one
 * core busy, so in a run this costs next to nothing.
 */
final class Survey implements AutoCloseable {
  private final Subject subject;
  private final Progress progress;
  private final Map<String, Equivalence> flags = new ConcurrentHashMap<>();
  private final ForkJoinPool threads;
  private final Future<List<Mutant>> found;
  private volatile @Nullable Future<?> flagging;
  private volatile boolean isClosed;

  Survey(Subject subject, Progress progress) {
    this.subject = subject;
    this.progress = progress;
    threads = new ForkJoinPool();
    found = threads.submit(this::surveyAll);
  }

  /** A task for each class, since a few large ones can be half the work. */
  private List<Mutant> surveyAll() {
    List<ForkJoinTask<List<Fault>>> tasks =
        subject.namesInScope().stream()
            .map(
                name ->
                    ForkJoinTask.adapt(() -> isClosed ? List.<Fault>of() : subject.faults(name)))
            .toList();
    List<List<Fault>> classes =
        ForkJoinTask.invokeAll(tasks).stream().map(ForkJoinTask::join).toList();
    flagging = ForkJoinTask.adapt(() -> flagAll(classes)).fork();
    return classes.stream().flatMap(List::stream).map(Fault::mutant).toList();
  }

  private void flagAll(List<List<Fault>> classes) {
    Detector detector = new Detector(subject.program());
    ForkJoinTask.invokeAll(
        classes.stream().map(faults -> ForkJoinTask.adapt(() -> flag(faults, detector))).toList());
  }

  private void flag(List<Fault> faults, Detector detector) {
    if (isClosed || faults.isEmpty()) {
      return;
    }
    try {
      flags.putAll(
          detector.flag(faults.stream().filter(each -> !each.mutant().isIgnored()).toList()));
    } catch (RuntimeException bug) {
      // The verdicts are worth having without the flags.
      progress.note(
          "Warning: no equivalent mutants are flagged in %s, for a fault in Mutate: %s"
              .formatted(faults.get(0).mutant().className(), bug));
    }
  }

  /** Waits for them, but not for their flags. */
  List<Mutant> mutants() throws InterruptedException {
    try {
      return found.get();
    } catch (ExecutionException failure) {
      throw Crew.unchecked(failure);
    }
  }

  /** By the mutant's id. After Ctrl-C, those that are known so far must do. */
  Map<String, Equivalence> flags() {
    try {
      mutants();
      requireNonNull(flagging).get();
    } catch (ExecutionException failure) {
      throw Crew.unchecked(failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return flags;
  }

  @Override
  public void close() {
    isClosed = true;
    threads.shutdown();
  }
}
