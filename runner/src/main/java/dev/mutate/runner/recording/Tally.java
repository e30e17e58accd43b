package dev.mutate.runner.recording;

import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;

/**
 * How often one test failed on unmutated code.
 *
 * @param isFlaky whether it passed after it had failed. One that passes only at first, and then
 *     never again, just cannot run twice in one JVM.
 * @param failure the message of its first failure, if any
 */
public record Tally(int runs, int failures, boolean isFlaky, String failure) {
  private static final int ENOUGH_RUNS = 20;
  private static final int LEAST_RUNS = 2;

  /** Runs a test again and again: 20 times, or fewer if that takes longer than the budget. */
  public static Tally of(Job.Attempt attempt, Duration budget) throws InterruptedException {
    long deadline = System.nanoTime() + budget.toNanos();
    Tally tally = new Tally(0, 0, false, "");
    while (tally.runs < LEAST_RUNS
        || tally.isUndecided()
        || (tally.runs < ENOUGH_RUNS && System.nanoTime() < deadline)) {
      tally = tally.plus(attempt.run());
    }
    return tally;
  }

  private boolean isUndecided() {
    return !isFlaky && failures > 0 && failures < Math.min(runs, 4);
  }

  private Tally plus(Outcome outcome) {
    return outcome.passed()
        ? new Tally(runs + 1, failures, failures > 0, failure)
        : new Tally(runs + 1, failures + 1, isFlaky, failures == 0 ? outcome.message() : failure);
  }
}
