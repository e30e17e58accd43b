package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.List;

/**
 * One unit before one mutant after another, on state that no other unit has met. A failure counts
 * only between two passes without any mutant.
 */
final class Row {
  private final Stand stand;
  private final Trials trials;
  private final Footing footing;
  private final Unit unit;
  private final List<Unit> units;
  private final boolean leavesState;
  private boolean hasOwnState;

  /** Whether the last run was a pass without a mutant. That after one kill is before the next. */
  private boolean isControlled;

  private boolean isVoid;

  /**
   * Starts a row.
   *
   * @param hasOwnState whether the long-lived state was made for this unit
   */
  Row(Stand stand, Trials trials, Footing footing, boolean hasOwnState) {
    this.stand = stand;
    this.trials = trials;
    this.footing = footing;
    this.hasOwnState = hasOwnState;
    unit = footing.unit();
    units = footing.units();
    leavesState = trials.bench().recording().changesField(unit);
    isVoid = !footing.isFirm();
  }

  /** Whether the unit has failed by itself, so that none of its answers counts. */
  boolean isVoid() {
    return isVoid;
  }

  boolean kills(MutantProbe probe) throws InterruptedException {
    if (isVoid) {
      return false;
    }
    if (!footing.isRepeatable()) {
      Outcome outcome = stand.run(probe, units, footing.fresh(), Orders.Wait.SHORT);
      return stand.blames(outcome, unit) && holdsOnFreshState(probe, outcome);
    }
    if (!hasOwnState && !renew()) {
      return false;
    }
    // What the unit's last run left can both hide such a mutant and fail it.
    boolean needsFreshState = leavesState && trials.mayReset(probe.mutant());
    Stand.Place place = needsFreshState ? footing.fresh() : Stand.Place.WARM;
    Outcome outcome = stand.run(probe, units, place, Orders.Wait.SHORT);
    boolean hasFailed =
        stand.blames(outcome, unit)
            && (isPlain(outcome)
                || stand.repeats(probe, unit, units, place, outcome, this::control));
    isControlled = hasFailed && stand.control(units, Stand.Place.WARM).passed();
    if (!hasFailed || (isControlled && (needsFreshState || !stand.metUnrecordedState()))) {
      return hasFailed;
    }
    // Either the mutant has left the state wrong, or the state is what failed the unit.
    boolean kills = holdsOnFreshState(probe, outcome);
    isControlled = control();
    return kills;
  }

  private boolean holdsOnFreshState(MutantProbe probe, Outcome failure)
      throws InterruptedException {
    return stand.confirms(probe, unit, units, footing.fresh(), failure);
  }

  /** A timeout, an exit, and whatever a unit that could be flaky does, must happen twice. */
  private boolean isPlain(Outcome failure) {
    return isControlled && failure.kind() == Outcome.Kind.FAILED && !unit.isUnsteady();
  }

  private boolean control() throws InterruptedException {
    if (stand.control(units, Stand.Place.WARM).passed()) {
      return true;
    }
    if (unit.isUnsteady()) {
      isVoid = !renew() || Audition.isFlaky(stand, footing);
    }
    return !isVoid && renew();
  }

  /** By a new class loader, and failing that, by a new JVM. */
  private boolean renew() throws InterruptedException {
    if (!footing.passesAnew(stand)) {
      stand.clear();
      isVoid = !footing.passesAnew(stand);
    }
    hasOwnState = true;
    return !isVoid;
  }
}
