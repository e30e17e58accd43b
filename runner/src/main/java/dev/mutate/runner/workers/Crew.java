package dev.mutate.runner.workers;

import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Shares out a list of tasks among the jobs. */
public final class Crew {
  private Crew() {}

  /** What a job does with one task. */
  @FunctionalInterface
  public interface Task<T> {
    void run(Job job, T item) throws InterruptedException;
  }

  /** Takes the items in order, and returns when all are done or one has thrown. */
  public static <T> void work(List<Job> jobs, Collection<T> items, Task<T> task)
      throws InterruptedException {
    Queue<T> queue = new ConcurrentLinkedQueue<>(items);
    ExecutorService threads = Executors.newFixedThreadPool(jobs.size());
    try {
      CompletionService<Job> done = new ExecutorCompletionService<>(threads);
      List<Future<Job>> running =
          jobs.stream().map(job -> done.submit(() -> drain(job, queue, task))).toList();
      for (int left = running.size(); left > 0; left--) {
        done.take().get();
      }
    } catch (ExecutionException failure) {
      throw unchecked(failure);
    } finally {
      threads.shutdownNow();
    }
  }

  private static <T> Job drain(Job job, Queue<T> queue, Task<T> task) throws InterruptedException {
    for (T item = queue.poll(); item != null; item = queue.poll()) {
      task.run(job, item);
    }
    return job;
  }

  /** What another thread threw, fit to be thrown on. */
  public static RuntimeException unchecked(ExecutionException failure) {
    if (failure.getCause() instanceof Error error) {
      throw error;
    }
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure.getCause());
  }
}
