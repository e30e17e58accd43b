package dev.mutate.search.running;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Ends calls that the count of steps cannot: those that block, loop inside a library, or leave
 * threads behind.
 */
public final class Watchdog {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final int TICKS_TO_INTERRUPT = 6;
  private static final int TICKS_TO_GIVE_UP = 40;

  private static final int MOST_THREADS = 200;

  private final Thread caller = Thread.currentThread();
  private volatile String member = "";
  private final AtomicInteger ticks = new AtomicInteger();
  private final Consumer<String> ifStuck;

  /**
   * For the current thread.
   *
   * @param ifStuck takes the member after whose call the JVM is of no more use, and does not return
   */
  public Watchdog(Consumer<String> ifStuck) {
    this.ifStuck = ifStuck;
  }

  public void start() {
    Thread thread = new Thread(() -> ifStuck.accept(watch()), "mutate-watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  private String watch() {
    while (true) {
      LockSupport.parkNanos(TICK.toNanos());
      String running = member;
      int late = running.isEmpty() ? 0 : ticks.incrementAndGet();
      if (late >= TICKS_TO_GIVE_UP) {
        return running;
      }
      if (late >= TICKS_TO_INTERRUPT) {
        caller.interrupt();
      }
    }
  }

  void enter(String called) {
    ticks.set(0);
    member = called;
  }

  /** Returns whether the call was in time. */
  boolean leave() {
    if (Thread.activeCount() > MOST_THREADS) {
      ifStuck.accept(member);
    }
    member = "";
    Thread.interrupted();
    return ticks.get() < TICKS_TO_INTERRUPT;
  }
}
