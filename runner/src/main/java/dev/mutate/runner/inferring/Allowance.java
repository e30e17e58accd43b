package dev.mutate.runner.inferring;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Shares out the time, so that a method takes under a minute even if its relations are slow. */
public record Allowance(long methods) {
  private static final Duration FOR_ONE_PASS = Duration.ofSeconds(5);
  private static final Duration UNTIL_JUDGED = Duration.ofSeconds(50);
  private static final Duration LEAST_JUDGING = Duration.ofSeconds(15);
  private static final Duration MOST_JUDGING = Duration.ofSeconds(32);

  /** The share of the proposals to judge, given how long it took to check them all once. */
  public double share(Duration pass) {
    return Math.min(1, (double) FOR_ONE_PASS.multipliedBy(methods).toNanos() / pass.toNanos());
  }

  /** The time for judging, given what was spent before it. */
  public Duration judging(Duration spent) {
    Duration left = UNTIL_JUDGED.multipliedBy(methods).minus(spent);
    return Collections.min(
        List.of(
            MOST_JUDGING.multipliedBy(methods),
            Collections.max(List.of(left, LEAST_JUDGING.multipliedBy(methods)))));
  }
}
