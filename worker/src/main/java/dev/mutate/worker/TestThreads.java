package dev.mutate.worker;

import java.util.Map;
import java.util.Set;

/** The thread that runs the tests, which makes this, and those that start after that. */
final class TestThreads {
  private final Thread main = Thread.currentThread();
  private final Set<Thread> earlier = Thread.getAllStackTraces().keySet();

  /**
   * Whether the test waits without a limit, and no thread computes or waits for input. An idle
   * machine would not help such a test.
   */
  boolean areBlocked() {
    return (main.getState() == Thread.State.WAITING || main.getState() == Thread.State.BLOCKED)
        && Thread.getAllStackTraces().entrySet().stream()
            // The JVM's own threads run no Java code.
            .filter(each -> each.getValue().length > 0)
            .map(Map.Entry::getKey)
            .filter(each -> !earlier.contains(each) && !each.equals(Thread.currentThread()))
            .noneMatch(each -> each.getState() == Thread.State.RUNNABLE);
  }
}
