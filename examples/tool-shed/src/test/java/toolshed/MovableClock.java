package toolshed;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Starts each test on Tuesday, 4 March 2025. */
public class MovableClock extends Clock {
  private static final Instant START = Instant.parse("2025-03-04T10:00:00Z");

  private Instant now = START;

  public void reset() {
    now = START;
  }

  public void advanceDays(int days) {
    now = now.plus(Duration.ofDays(days));
  }

  @Override
  public Instant instant() {
    return now;
  }

  @Override
  public ZoneId getZone() {
    return ZoneOffset.UTC;
  }

  @Override
  public Clock withZone(ZoneId zone) {
    return Clock.fixed(now, zone);
  }
}
