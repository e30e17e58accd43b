package dev.mutate.report;

import java.time.Duration;
import java.util.Optional;

/** Tells the time that is left of a phase whose steps are alike. */
final class Pace {
  private Pace() {}

  /** Empty before the first step. */
  static Optional<Duration> left(Duration used, long done, long total) {
    return done == 0
        ? Optional.empty()
        : Optional.of(used.multipliedBy(total - done).dividedBy(done));
  }
}
