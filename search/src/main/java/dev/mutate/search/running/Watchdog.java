package dev.mutate.search.running;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Ends calls that the count of steps cannot: those that block, or loop inside a library. */
public final class Watchdog {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final int TICKS_TO_INTERRUPT = 6;
  private static final int TICKS_TO_GIVE_UP = 40;

  private final Thread caller = Thread.currentThread();
  private volatile String member = "";
  private final AtomicInteger ticks = new AtomicInteger();

  /**
   * Watches the current thread from now on.
   *
   * @param ifStuck takes the member whose call an interrupt did not end
   */
  public void start(Consumer<String> ifStuck) {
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
    member = "";
    Thread.interrupted();
    return ticks.get() < TICKS_TO_INTERRUPT;
  }
}
