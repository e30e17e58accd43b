package dev.mutate.runner.recording;

import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;

/**
 * How often one test failed on unmutated code.
 *
 * @param isFlaky whether it passed after it had failed. One that passes only at first, and then
 *     never again, just cannot run twice in one JVM.
 * @param firstFailure a pass if there was none
 */
public record Tally(int runs, int failures, boolean isFlaky, Outcome firstFailure) {
  static final Tally NONE = new Tally(0, 0, false, Outcome.PASSED);

  private static final int ENOUGH_RUNS = 20;
  private static final int LEAST_RUNS = 2;
  private static final int ENOUGH_FAILURES_IN_A_ROW = 4;

  /** Runs a test again and again: 20 times, or fewer if that takes longer than the budget. */
  public static Tally of(Job.Attempt attempt, Duration budget) throws InterruptedException {
    long deadline = System.nanoTime() + budget.toNanos();
    Tally tally = NONE;
    while (tally.runs < LEAST_RUNS
        || tally.isUndecided()
        || (tally.runs < ENOUGH_RUNS && System.nanoTime() < deadline)) {
      tally = tally.plus(attempt.run());
    }
    return tally;
  }

  /** It has passed, and then begun to fail. */
  private boolean isUndecided() {
    return !isFlaky && failures > 0 && failures < Math.min(runs, ENOUGH_FAILURES_IN_A_ROW);
  }

  private Tally plus(Outcome outcome) {
    return outcome.passed()
        ? new Tally(runs + 1, failures, failures > 0, firstFailure)
        : new Tally(runs + 1, failures + 1, isFlaky, failures == 0 ? outcome : firstFailure);
  }
}
