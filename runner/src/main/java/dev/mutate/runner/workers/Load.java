package dev.mutate.runner.workers;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** What other processes leave of the machine. A starved test must not pass for one that hangs. */
final class Load {
  private static final Duration SAMPLE = Duration.ofMillis(100);

  /** A time limit has room for a worker that gets this share of a core. */
  private static final double ALLOWED_FOR = 0.5;

  private static final double LEAST_SHARE = 0.01;

  private Load() {}

  /** How much longer to wait, now that this limit is up. Never zero, which would mean no limit. */
  static Duration overtime(Duration limit) {
    double stretch = ALLOWED_FOR / Math.max(LEAST_SHARE, shareOfCore());
    return Duration.ofMillis(Math.max(1, Math.round(limit.toMillis() * (stretch - 1))));
  }

  /** What a busy thread gets. Unlike the load average, that reflects priorities and quotas. */
  private static double shareOfCore() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = System.nanoTime();
    long before = threads.getCurrentThreadCpuTime();
    while (System.nanoTime() - start < SAMPLE.toNanos()) {
      Thread.onSpinWait();
    }
    return (double) (threads.getCurrentThreadCpuTime() - before) / (System.nanoTime() - start);
  }
}
