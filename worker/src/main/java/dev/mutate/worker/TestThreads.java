package dev.mutate.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * The thread that runs the tests, which makes this, and those that start after that. Tests that are
 * stuck may be stopped early. Those that are only blocked may have a timer that wakes them, and so
 * get their full time.
 */
final class TestThreads {
  /** How the names of the worker's own threads start. */
  static final String OURS = "mutate-";

  private static final Duration WATCH = Duration.ofMillis(100);

  private final Thread main = Thread.currentThread();
  private final Set<Thread> earlier = Thread.getAllStackTraces().keySet();
  private long lastUsed = -1;
  private long lastUsedAt;

  /**
   * Whether the test waits without a limit, and no thread computes or waits for input. An idle
   * machine would not help such a test. A thread that has been woken counts as waiting until it
   * gets a core, so this also watches for a while whether any uses one.
   */
  boolean areBlocked() {
    if (!areWaiting()) {
      return false;
    }
    long before = processorTime();
    LockSupport.parkNanos(WATCH.toNanos());
    return processorTime() == before;
  }

  /**
   * How long no thread has run, if none of them can wake by itself. One thread asks, from time to
   * time.
   */
  Duration stuckFor() {
    if (!isWaiting(main) || !all().allMatch(each -> isWaiting(each) || isSpare(each))) {
      lastUsed = -1;
      return Duration.ZERO;
    }
    long used = processorTime();
    if (used != lastUsed) {
      lastUsed = used;
      lastUsedAt = System.nanoTime();
    }
    return Duration.ofNanos(System.nanoTime() - lastUsedAt);
  }

  /** Without a time limit. */
  private static boolean isWaiting(Thread thread) {
    Thread.State state = thread.getState();
    return state == Thread.State.WAITING || state == Thread.State.BLOCKED;
  }

  /** A pool's thread that has no task, and whose time limit only says when it ends. */
  private static boolean isSpare(Thread thread) {
    String stack = Arrays.toString(thread.getStackTrace());
    return thread.getState() == Thread.State.TIMED_WAITING
        && (stack.contains("ForkJoinPool.awaitWork")
            || (stack.contains("ThreadPoolExecutor.getTask") && !stack.contains("Delay")));
  }

  private boolean areWaiting() {
    return isWaiting(main) && all().noneMatch(each -> each.getState() == Thread.State.RUNNABLE);
  }

  private long processorTime() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return all().mapToLong(each -> threads.getThreadCpuTime(each.getId())).sum();
  }

  private Stream<Thread> all() {
    return Thread.getAllStackTraces().entrySet().stream()
        // The JVM's own threads run no Java code.
        .filter(each -> each.getValue().length > 0)
        .map(Map.Entry::getKey)
        .filter(each -> each.equals(main) || !earlier.contains(each))
        .filter(each -> !each.getName().startsWith(OURS) && !each.equals(Thread.currentThread()));
  }
}
