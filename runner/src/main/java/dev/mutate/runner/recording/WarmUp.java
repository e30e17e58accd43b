package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The work that is done once in a JVM, by whichever test needs it first. */
public final class WarmUp {
  private final SuiteTrace.Totals totals;

  /** For each unit, the slowest start among it and those before it. */
  private final List<Duration> slowestStarts = new ArrayList<>();

  private Duration slowestStart = Duration.ZERO;

  WarmUp(SuiteTrace.Totals totals, List<Unit> units) {
    this.totals = totals;
    for (Unit unit : units) {
      slowestStart = Collections.max(List.of(slowestStart, unit.longest().minus(unit.time())));
      slowestStarts.add(slowestStart);
    }
  }

  public Duration time() {
    return totals.warmUp();
  }

  /**
   * The part that is likely to fall to a unit when it runs without the others. Had it needed what a
   * later one did, it would have done that itself.
   */
  public Duration timeFor(Unit unit) {
    return time().minus(slowestStart).plus(slowestStarts.get(unit.index()));
  }

  public long steps() {
    return totals.warmUpSteps();
  }
}
