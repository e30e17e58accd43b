package dev.mutate.runner.workers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;

/** Shares out a list of tasks among the jobs. */
public final class Crew {
  /** A limit that is never reached. */
  public static final Duration FOR_EVER = Duration.ofNanos(Long.MAX_VALUE);

  private Crew() {}

  /** What a job does with one task. */
  @FunctionalInterface
  public interface Task<T> {
    void run(Job job, T item) throws InterruptedException;
  }

  /** What one of several threads does with one task. */
  @FunctionalInterface
  public interface Step<T> {
    void run(int thread, T item) throws IOException, InterruptedException;
  }

  /** Takes the items in order, and returns when all are done or one has thrown. */
  public static <T> void work(List<Job> jobs, Collection<T> items, Task<T> task)
      throws InterruptedException {
    share(jobs.size(), items, (thread, item) -> task.run(jobs.get(thread), item));
  }

  /** The same on threads that have no worker. */
  public static <T> void share(int count, Collection<T> items, Step<T> step)
      throws InterruptedException {
    Queue<T> queue = new ConcurrentLinkedQueue<>(items);
    ExecutorService threads = Executors.newFixedThreadPool(count);
    try {
      CompletionService<Integer> done = new ExecutorCompletionService<>(threads);
      List<Future<Integer>> running =
          IntStream.range(0, count)
              .mapToObj(thread -> done.submit(() -> drain(thread, queue, step)))
              .toList();
      for (int left = running.size(); left > 0; left--) {
        done.take().get();
      }
    } catch (ExecutionException failure) {
      throw unchecked(failure);
    } finally {
      threads.shutdownNow();
    }
  }

  private static <T> int drain(int thread, Queue<T> queue, Step<T> step)
      throws IOException, InterruptedException {
    for (T item = queue.poll(); item != null; item = queue.poll()) {
      step.run(thread, item);
    }
    return thread;
  }

  /** On a thread of its own, since a read from a worker's socket cannot be interrupted. */
  public static <T> T interruptibly(Callable<T> work) throws InterruptedException {
    try {
      return within(FOR_EVER, work);
    } catch (TimeoutException never) {
      throw new IllegalStateException(never);
    }
  }

  /** Likewise, with a time limit. */
  public static <T> T within(Duration limit, Callable<T> work)
      throws InterruptedException, TimeoutException {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try {
      return thread.submit(work).get(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException failure) {
      throw unchecked(failure);
    } finally {
      thread.shutdownNow();
    }
  }

  /** What another thread threw, fit to be thrown on. */
  public static RuntimeException unchecked(ExecutionException failure) {
    if (failure.getCause() instanceof Error error) {
      throw error;
    }
    if (failure.getCause() instanceof IOException cause) {
      return new UncheckedIOException(cause);
    }
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure.getCause());
  }
}
