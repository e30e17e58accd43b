package dev.mutate.runner;

import dev.mutate.equivalence.Detector;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.Result;
import dev.mutate.mutator.Fault;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.workers.Crew;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;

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
  private volatile boolean isClosed;

  Survey(Subject subject, Progress progress) {
    this.subject = subject;
    this.progress = progress;
    threads = new ForkJoinPool();
    found = threads.submit(this::surveyAll);
  }

  /** A task for each class, since a few large ones can be half the work. */
  private List<Mutant> surveyAll() {
    Detector detector = new Detector(subject.program());
    List<ForkJoinTask<List<Mutant>>> classes =
        subject.namesInScope().stream()
            .map(
                name ->
                    ForkJoinTask.adapt(() -> isClosed ? List.<Mutant>of() : survey(name, detector)))
            .toList();
    return ForkJoinTask.invokeAll(classes).stream().flatMap(task -> task.join().stream()).toList();
  }

  private List<Mutant> survey(String name, Detector detector) {
    List<Fault> faults = subject.faults(name);
    try {
      flags.putAll(
          detector.flag(faults.stream().filter(each -> !each.mutant().isIgnored()).toList()));
    } catch (RuntimeException bug) {
      // The verdicts are worth having without the flags.
      progress.note(
          "Warning: no equivalent mutants are flagged in %s, for a fault in Mutate: %s"
              .formatted(name.replace('/', '.'), bug));
    }
    return faults.stream().map(Fault::mutant).toList();
  }

  /** Waits for the end. */
  List<Mutant> mutants() throws InterruptedException {
    try {
      return found.get();
    } catch (ExecutionException failure) {
      throw Crew.unchecked(failure);
    }
  }

  /** The result with its flags. After Ctrl-C, those that are known so far must do. */
  Result flagged(Result result) {
    try {
      mutants();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return result.withEach(
        judged ->
            Optional.ofNullable(flags.get(judged.mutant().id()))
                .map(judged::withFlag)
                .orElse(judged));
  }

  @Override
  public void close() {
    isClosed = true;
    threads.shutdown();
  }
}
