package dev.mutate.runner.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
  private static final Outcome FAILED = new Outcome(Outcome.Kind.FAILED, "id", "name", "boom");

  /** The pattern's last letter repeats for ever. */
  @ParameterizedTest
  @CsvSource({
    "P, 2, 0, false",
    "F, 2, 2, false",
    "FP, 2, 1, true",
    "PFFP, 4, 2, true",
    "PF, 5, 4, false"
  })
  void withNoTimeLeftItRunsOnlyUntilItCanTell(
      String pattern, int runs, int failures, boolean isFlaky) throws InterruptedException {
    Tally tally = tally(pattern, Duration.ZERO);
    assertThat(tally)
        .isEqualTo(new Tally(runs, failures, isFlaky, failures == 0 ? Outcome.PASSED : FAILED));
  }

  @Test
  void withTimeItFindsARareFailure() throws InterruptedException {
    assertThat(tally("P".repeat(19) + "FP", Duration.ofDays(1)))
        .isEqualTo(new Tally(21, 1, true, FAILED));
  }

  private static Tally tally(String pattern, Duration budget) throws InterruptedException {
    AtomicInteger next = new AtomicInteger();
    return Tally.of(
        () ->
            pattern.charAt(Math.min(next.getAndIncrement(), pattern.length() - 1)) == 'P'
                ? Outcome.PASSED
                : FAILED,
        budget);
  }
}
