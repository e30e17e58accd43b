package dev.mutate.runner.workers;

import dev.mutate.protocol.Request;
import dev.mutate.runner.setup.Archive;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@code --jobs}: a long-lived worker, replaced when it ends, and fresh ones on demand.
 */
public final class Job {
  private final Pool pool;
  private final int number;
  private final Log log;
  private @Nullable Worker warm;

  Job(Pool pool, int number, Log log) {
    this.pool = pool;
    this.number = number;
    this.log = log;
  }

  public Path logFile() {
    return log.file();
  }

  /** Replaces the long-lived worker with one in which no test has run. */
  public void startRecorder() {
    retire();
    warm = pool.start(number, log, pool.archive(), Role.RECORDER);
  }

  /** Whether the next run in the long-lived worker starts a JVM first. */
  public boolean isCold() {
    return warm == null || !warm.isAlive();
  }

  /** Runs tests in the long-lived worker. */
  public Outcome run(Order order) throws InterruptedException {
    return pool.attend(started(), order);
  }

  /**
   * Runs tests in the long-lived worker with these classes laid over the woven ones, and ends it.
   */
  public Outcome runLast(Order order, Archive overlay) throws IOException, InterruptedException {
    try (Worker worker = started()) {
      worker.send(new Request.Overlay(overlay.file().toString()));
      return pool.attend(worker, order);
    }
  }

  private Worker started() {
    if (warm == null || !warm.isAlive()) {
      retire();
      warm = pool.start(number, log, pool.archive(), Role.LONG_LIVED);
    }
    return warm;
  }

  /** Runs tests in a JVM of their own, with the woven classes. */
  public Outcome runFresh(Order order) throws InterruptedException {
    return runFresh(order, pool.archive(), Role.FRESH);
  }

  /** Runs tests in a JVM of their own, with these classes. */
  public Outcome runFresh(Order order, Archive archive) throws InterruptedException {
    return runFresh(order, archive, Role.REFERENCE);
  }

  private Outcome runFresh(Order order, Archive archive, Role role) throws InterruptedException {
    if (pool.isOneAtATime()) {
      retire();
    }
    try (Worker fresh = pool.start(number, log, archive, role)) {
      return pool.attend(fresh, order);
    }
  }

  /** Ends the long-lived worker. */
  public void retire() {
    if (warm != null) {
      warm.close();
      warm = null;
    }
  }

  /** Does something while no other job runs a test. */
  public Outcome alone(Attempt attempt) throws InterruptedException {
    return pool.alone(attempt);
  }

  /** A run that can be made again. */
  @FunctionalInterface
  public interface Attempt {
    Outcome run() throws InterruptedException;
  }
}
