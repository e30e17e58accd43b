package dev.mutate.runner.workers;

import dev.mutate.protocol.Request;
import dev.mutate.runner.setup.Archive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@code --jobs}: a long-lived worker, replaced when it ends, and fresh ones on demand.
 * No worker runs the tests of two {@link Forks}.
 */
public final class Job {
  private final Pool pool;
  private final int number;
  private final Log log;
  private @Nullable Worker warm;
  private int warmFork;
  private Role warmRole = Role.LONG_LIVED;

  Job(Pool pool, int number, Log log) {
    this.pool = pool;
    this.number = number;
    this.log = log;
  }

  public Path logFile() {
    return log.file();
  }

  /** Whether the next run in the long-lived worker starts a JVM first. */
  public boolean isCold() {
    return warm == null || !warm.isAlive();
  }

  /** Runs tests in the long-lived worker. */
  public Outcome run(Order order) throws InterruptedException {
    return byFork(order, this::runWarm);
  }

  /** Likewise, where they have run before: a worker that is new to them runs them twice. */
  public Outcome runAgain(Order order) throws InterruptedException {
    return byFork(
        order,
        (fork, part) -> {
          if (!serves(fork)) {
            started(fork, Role.REPEATER);
            runWarm(fork, part.unobserved());
          }
          return runWarm(fork, part);
        });
  }

  /**
   * Runs tests in the long-lived worker with these classes laid over the woven ones, and ends it.
   */
  public Outcome runLast(Order order, Archive overlay) throws InterruptedException {
    return byFork(
        order,
        (fork, part) -> {
          try (Worker worker = started(fork, Role.LONG_LIVED)) {
            worker.send(new Request.Overlay(overlay.file().toString()));
            return pool.attend(worker, part);
          } catch (IOException closed) {
            throw new UncheckedIOException(closed);
          }
        });
  }

  private Outcome runWarm(int fork, Order part) throws InterruptedException {
    Order order = serves(fork) ? part : part.inNewJvm();
    return pool.attend(started(fork, part.isRecording() ? Role.RECORDER : Role.LONG_LIVED), order);
  }

  private boolean serves(int fork) {
    return !isCold() && warmFork == fork;
  }

  private Worker started(int fork, Role role) {
    if (warm == null || !serves(fork)) {
      retire();
      warm = pool.start(number, log, pool.archive(), role);
      warmFork = fork;
      warmRole = role;
    }
    return warm;
  }

  /** The first failure. Only a recording goes on after it. */
  private Outcome byFork(Order order, Part runner) throws InterruptedException {
    NavigableMap<Integer, Request.Selection> parts = pool.forks().split(order.run().tests());
    Outcome outcome = Outcome.PASSED;
    for (Map.Entry<Integer, Request.Selection> part : parts.entrySet()) {
      if (outcome.passed() || (order.isRecording() && !order.endsAtFailure())) {
        boolean isLast = part.getKey().equals(parts.lastKey());
        Outcome latest = runner.run(part.getKey(), order.part(part.getValue(), isLast));
        outcome = outcome.passed() ? latest : outcome;
      }
    }
    return outcome;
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
    return byFork(
        order,
        (fork, part) -> {
          try (Worker fresh = pool.start(number, log, archive, role)) {
            return pool.attend(fresh, part);
          }
        });
  }

  /** Whether the long-lived worker has the heap that the tests have in their build. */
  public boolean hasUsualHeap() {
    return warmRole != Role.REPEATER;
  }

  /** Ends the long-lived worker. */
  public void retire() {
    if (warm != null) {
      warm.close();
      warm = null;
    }
  }

  /**
   * Makes a run again after its failure. A loaded machine can explain a hang, so one is only
   * returned from a run during which no other job ran a test.
   */
  public Outcome repeat(Outcome failure, Attempt attempt) throws InterruptedException {
    Outcome again = failure.kind() == Outcome.Kind.HUNG ? failure : attempt.run();
    return again.kind() == Outcome.Kind.HUNG ? pool.alone(attempt) : again;
  }

  private interface Part {
    Outcome run(int fork, Order part) throws InterruptedException;
  }

  /** A run that can be made again. */
  @FunctionalInterface
  public interface Attempt {
    Outcome run() throws InterruptedException;
  }
}
