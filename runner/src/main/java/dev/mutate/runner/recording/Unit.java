package dev.mutate.runner.recording;

import java.time.Duration;

/**
 * The smallest part of the suite that may run by itself, and what it costs with the set-up around
 * it.
 *
 * @param index its place in the suite's order
 * @param classId the id of the outermost container around it, or its own
 * @param time what it takes in a warm JVM
 * @param longest what it took at most
 * @param isUnsteady whether it uses the clock, randomness, threads, files or sockets
 * @param usesStaticState whether it may meet what other tests, or its own last run, left behind
 */
public record Unit(
    int index,
    String id,
    String name,
    String classId,
    String className,
    Duration time,
    Duration longest,
    long steps,
    boolean isUnsteady,
    boolean usesStaticState) {
  private static final Duration SLOW = Duration.ofMillis(50);

  /** Whether it is worth leaving out where it can hardly matter. */
  public boolean isSlow() {
    return time.compareTo(SLOW) >= 0;
  }
}
