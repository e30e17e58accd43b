package dev.mutate.runner;

import dev.mutate.equivalence.Detector;
import dev.mutate.model.Equivalence;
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
import java.util.concurrent.Future;

/**
 * Finds a module's equivalence flags in the background. Recording keeps only one core busy, so in a
 * run this costs next to nothing.
 */
final class Flags implements AutoCloseable {
  private final Map<String, Equivalence> byId = new ConcurrentHashMap<>();
  private final ForkJoinPool threads;
  private final Future<?> done;
  private volatile boolean isClosed;

  Flags(Subject subject, int threadCount) {
    threads = new ForkJoinPool(threadCount);
    done = threads.submit(() -> find(subject));
  }

  private void find(Subject subject) {
    Detector detector = subject.detector();
    subject.namesInScope().parallelStream()
        .filter(name -> !isClosed)
        .forEach(name -> byId.putAll(detector.flag(judged(subject.faults(name)))));
  }

  private static List<Fault> judged(List<Fault> faults) {
    return faults.stream().filter(fault -> !fault.mutant().isIgnored()).toList();
  }

  /** The result with its flags. After Ctrl-C, those that are known so far must do. */
  Result addTo(Result result) {
    try {
      done.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException failure) {
      throw Crew.unchecked(failure);
    }
    return result.withEach(
        judged ->
            Optional.ofNullable(byId.get(judged.mutant().id()))
                .map(judged::withFlag)
                .orElse(judged));
  }

  @Override
  public void close() {
    isClosed = true;
    threads.shutdown();
  }
}
