package dev.mutate.agent;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * Counts calls and turns of loops, and ends a test that does far more work than it does unmutated.
 * Unlike the clock, the count is the same on a loaded machine.
 *
 * <p>A test gets its budget, and then overtime, since a tiny loop that runs a million times longer
 * may still end and pass. In overtime, memory that the thread allocates counts as work too: else a
 * loop that builds strings would take many seconds to use it up.
 */
public final class Steps {

  private static final long BYTES_FOR_A_STEP = 5;
  private static final long SLICE = 1000;
  private static final int HUGE_ARRAY = 100_000_000;

  /** What {@code finally} blocks and tear-down may use after an overrun. */
  private static final long GRACE = 100_000;

  private static long left = Long.MAX_VALUE;
  private static long granted = Long.MAX_VALUE;
  private static long overtimeLeft;
  private static @Nullable ThreadMXBean threads;
  private static long lastThread;
  private static long lastAllocated;

  /** Kept apart from the error, which the code under test may catch. */
  private static volatile boolean overran;

  private Steps() {}

  /** Starts a new count, and returns the steps taken from the last budget. */
  public static long grant(long budget, long overtime) {
    long taken = granted - left;
    granted = budget;
    left = budget;
    overtimeLeft = overtime;
    lastThread = -1;
    return taken;
  }

  /** Whether a test was stopped since {@link #forgive}. */
  public static boolean overran() {
    return overran;
  }

  public static void forgive() {
    overran = false;
  }

  static void take() {
    if (--left < 0) {
      workOvertime();
    }
  }

  /**
   * A test with no overtime gets another try, so it need not make an array that may take seconds to
   * fill and then cost the worker its life.
   */
  static void allocate(int length) {
    if (length >= HUGE_ARRAY && overtimeLeft == 0 && granted < Long.MAX_VALUE) {
      workOvertime();
    }
  }

  private static synchronized void workOvertime() {
    if (overtimeLeft > 0) {
      overtimeLeft -= SLICE + newlyAllocated() / BYTES_FOR_A_STEP;
      left = SLICE;
      return;
    }
    overran = true;
    // With the mutants off, a loop that catches the error usually ends by itself.
    Switchboard.clear();
    left = GRACE;
    throw new Overrun();
  }

  private static long newlyAllocated() {
    if (threads == null) {
      threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }
    long thread = Thread.currentThread().getId();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    long growth = thread == lastThread ? allocated - lastAllocated : 0;
    lastThread = thread;
    lastAllocated = allocated;
    return growth;
  }

  private static final class Overrun extends Error {
    private static final long serialVersionUID = 1L;

    Overrun() {
      super(
          "Mutate stopped a test that ran far longer than it does without a mutant",
          null,
          false,
          false);
    }
  }
}
