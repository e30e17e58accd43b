package dev.mutate.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The thread that runs the tests, which makes this, and those that start after that. */
final class TestThreads {
  private static final Duration WATCH = Duration.ofMillis(100);

  private final Thread main = Thread.currentThread();
  private final Set<Thread> earlier = Thread.getAllStackTraces().keySet();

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

  private boolean areWaiting() {
    return (main.getState() == Thread.State.WAITING || main.getState() == Thread.State.BLOCKED)
        && all().noneMatch(each -> each.getState() == Thread.State.RUNNABLE);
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
        .filter(each -> !each.equals(Thread.currentThread()));
  }
}
