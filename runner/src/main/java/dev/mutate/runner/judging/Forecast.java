package dev.mutate.runner.judging;

import dev.mutate.model.Progress;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Tells how far a confirmation is. One run may settle a single survivor or hundreds, so the time
 * that is left comes from the runs that are still planned. Any thread may call this.
 */
final class Forecast {
  /** Planning many groups is slow, so it gets one part in this many of the time. */
  private static final int PLANNING_SHARE = 50;

  private final Progress progress;
  private final LongSupplier nanoClock;
  private final long started;
  private final long plannedNanos;
  private int open;
  private Duration stillPlanned;
  private long nextPlanning;

  /**
   * Starts the clock.
   *
   * @param planned what it takes if all goes well
   */
  Forecast(Progress progress, LongSupplier nanoClock, int survivors, Duration planned) {
    this.progress = progress;
    this.nanoClock = nanoClock;
    started = nanoClock.getAsLong();
    plannedNanos = Math.max(1, planned.toNanos());
    open = survivors;
    stillPlanned = planned;
    nextPlanning = started;
  }

  /**
   * Failures add runs, so the plan is stretched by the pace so far. That counts the whole plan as
   * met once before, or else an early failure would forecast hours.
   */
  synchronized void update(int stillOpen, Supplier<Duration> plan) {
    long now = nanoClock.getAsLong();
    if (now - nextPlanning >= 0) {
      stillPlanned = plan.get();
      nextPlanning = now + PLANNING_SHARE * (nanoClock.getAsLong() - now);
    }
    long worked = Math.max(0, plannedNanos - stillPlanned.toNanos());
    long used = now - started;
    double stretch = (double) (plannedNanos + used) / (plannedNanos + worked);
    int settled = Math.max(0, open - stillOpen);
    open -= settled;
    progress.advance(settled, Duration.ofNanos(Math.round(stillPlanned.toNanos() * stretch)));
  }
}
