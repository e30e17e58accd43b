package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.List;

/**
 * One unit before one mutant after another, on state that no other unit has met. A failure counts
 * only right after a pass without any mutant.
 */
final class Row {
  private final Stand stand;
  private final Trials trials;
  private final Footing footing;
  private final Unit unit;
  private final List<Unit> units;
  private final boolean leavesState;
  private boolean hasOwnState;

  /** After a failure the next is likely, and a control ahead of it saves repeating it. */
  private boolean hasJustFailed;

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
      return killsOnFreshState(probe, false);
    }
    boolean isControlled = hasJustFailed || !hasOwnState;
    if (isControlled && !control()) {
      return false;
    }
    // What the unit's last run left can both hide such a mutant and fail it.
    return leavesState && trials.mayReset(probe.mutant())
        ? killsOnFreshState(probe, isControlled)
        : killsWarm(probe, isControlled);
  }

  private boolean killsWarm(MutantProbe probe, boolean isControlled) throws InterruptedException {
    Outcome outcome = stand.run(probe, units, Stand.Place.WARM, Orders.Wait.SHORT);
    hasJustFailed = !outcome.passed();
    if (!stand.blames(outcome, unit)) {
      return false;
    }
    if (stand.metUnrecordedState()) {
      return stand.confirms(probe, unit, units, footing.fresh(), outcome);
    }
    return isPlain(outcome, isControlled) || repeats(probe, Stand.Place.WARM, outcome);
  }

  private boolean killsOnFreshState(MutantProbe probe, boolean isControlled)
      throws InterruptedException {
    Outcome outcome = stand.run(probe, units, footing.fresh(), Orders.Wait.SHORT);
    hasJustFailed = !outcome.passed();
    if (!stand.blames(outcome, unit)) {
      return false;
    }
    if (isPlain(outcome, isControlled)) {
      return true;
    }
    // The footing vouches for new state, so the cheaper control will do for the libraries'.
    return footing.isRepeatable()
        ? repeats(probe, footing.fresh(), outcome)
        : stand.confirms(probe, unit, units, footing.fresh(), outcome);
  }

  private boolean repeats(MutantProbe probe, Stand.Place place, Outcome failure)
      throws InterruptedException {
    return stand.repeats(probe, unit, units, place, failure, this::control);
  }

  /** A timeout, an exit, and whatever a unit that could be flaky does, must happen twice. */
  private boolean isPlain(Outcome failure, boolean isControlled) {
    return isControlled && failure.kind() == Outcome.Kind.FAILED && !unit.isUnsteady();
  }

  /** Where a mutant has left the state wrong, this renews it: first the loader, then the JVM. */
  private boolean control() throws InterruptedException {
    if (hasOwnState && stand.control(units, Stand.Place.WARM).passed()) {
      return true;
    }
    if (!footing.passesAnew(stand)) {
      stand.clear();
      isVoid = !footing.passesAnew(stand);
    }
    isVoid = isVoid || (hasOwnState && Audition.isFlaky(stand, footing));
    hasOwnState = true;
    return !isVoid;
  }
}
