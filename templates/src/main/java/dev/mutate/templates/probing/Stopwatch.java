package dev.mutate.templates.probing;

import java.time.Duration;
import java.util.function.Supplier;

/** Times the calls to the method, which all come from one thread. Any other may read it. */
public final class Stopwatch {
  /** A relation is checked with tens of thousands of calls. */
  private static final Duration SLOW = Duration.ofNanos(200_000);

  private static final Duration START = Duration.ofSeconds(2);

  private volatile long started;
  private volatile boolean isInCall;
  private long spent;
  private long count;

  /**
   * Makes a call.
   *
   * @throws Unfit once the calls since {@link #reset} are slow on average
   */
  <T> T time(Supplier<T> call) {
    if (spent > START.toNanos() + count * SLOW.toNanos()) {
      throw new Unfit("a call takes over " + SLOW.toNanos() / 1e6 + " ms");
    }
    started = System.nanoTime();
    isInCall = true;
    try {
      return call.get();
    } finally {
      isInCall = false;
      spent += System.nanoTime() - started;
      count++;
    }
  }

  public void reset() {
    spent = 0;
    count = 0;
  }

  /** Whether a call is under way that does not seem to end. */
  public boolean isStuck() {
    return isInCall && System.nanoTime() - started > START.toNanos();
  }
}
