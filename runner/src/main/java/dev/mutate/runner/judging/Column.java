package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.ArrayList;
import java.util.List;

/**
 * One mutant that needs fresh state before many units. Making that state is the cost, so units
 * share it until one fails, and only that one gets state of its own.
 */
final class Column {
  private final Stand stand;
  private final MutantProbe probe;

  /** The units that ran the mutant's one-time code in the suite, and do not fail with it. */
  private final List<Footing> makers;

  private final List<Cell> cells = new ArrayList<>();

  Column(Stand stand, MutantProbe probe, List<Footing> makers) {
    this.stand = stand;
    this.probe = probe;
    this.makers = new ArrayList<>(makers);
  }

  /** The kills by these units, which are in the suite's order. */
  List<Cell> sweep(List<Footing> candidates) throws InterruptedException {
    int next = 0;
    int size = 1;
    boolean hasState = false;
    while (next < candidates.size()) {
      List<Footing> batch = candidates.subList(next, Math.min(next + size, candidates.size()));
      Stand.Place place = place(batch);
      boolean goesOn = hasState && place == Stand.Place.NEW_SCRATCH;
      List<Unit> units = units(goesOn ? List.of() : makersFor(batch.get(batch.size() - 1)), batch);
      boolean isControlled =
          !goesOn && units.equals(batch.get(0).units()) && passesWarm(batch.get(0));
      Outcome outcome =
          stand.run(probe, units, goesOn ? Stand.Place.SCRATCH : place, Orders.Wait.SHORT);
      if (outcome.passed()) {
        hasState = place == Stand.Place.NEW_SCRATCH;
        next += batch.size();
        size = Math.min(candidates.size(), size * 4);
      } else {
        Footing suspect =
            batch.stream()
                .filter(each -> stand.blames(outcome, each.unit()))
                .findFirst()
                .orElse(batch.get(0));
        examine(suspect, outcome, isControlled && suspect.equals(batch.get(0)));
        hasState = false;
        next += batch.indexOf(suspect) + 1;
        size = 1;
      }
    }
    return cells;
  }

  /** Shows that no earlier failure has spoiled a library's state, for less than a new loader. */
  private boolean passesWarm(Footing footing) throws InterruptedException {
    return probe.isWoven()
        && footing.isRepeatable()
        && !footing.needsJvm()
        && stand.control(footing.units(), Stand.Place.WARM).passed();
  }

  /**
   * The unit has failed after the makers, which matters since a selection may hold those too, and
   * they may set right what it would make alone. If it fails only then, they are part of the kill.
   *
   * @param wasAlone whether the failure was on state of its own, and right after a control
   */
  private void examine(Footing suspect, Outcome failure, boolean wasAlone)
      throws InterruptedException {
    Unit unit = suspect.unit();
    List<Footing> together = new ArrayList<>(makersFor(suspect));
    together.add(suspect);
    List<Unit> all = units(together, List.of());
    if ((wasAlone && isPlain(failure, unit)) || killsAlone(suspect, failure)) {
      cells.add(new Cell(unit, List.of()));
      makers.remove(suspect);
    } else if (!all.equals(suspect.units())
        && stand.confirms(probe, unit, all, place(together), failure)) {
      cells.add(
          new Cell(unit, all.stream().filter(each -> !suspect.units().contains(each)).toList()));
    }
  }

  private boolean killsAlone(Footing suspect, Outcome failure) throws InterruptedException {
    Stand.Place place = place(List.of(suspect));
    return stand.repeats(
        probe,
        suspect.unit(),
        suspect.units(),
        place,
        failure,
        () -> passesWarm(suspect) || stand.passesOnFreshState(suspect.units(), place));
  }

  /** A timeout, an exit, and whatever a unit that could be flaky does, must happen twice. */
  private boolean isPlain(Outcome failure, Unit unit) {
    return stand.blames(failure, unit)
        && failure.kind() == Outcome.Kind.FAILED
        && !unit.isUnsteady();
  }

  private List<Footing> makersFor(Footing reader) {
    return makers.stream().filter(each -> each.unit().index() < reader.unit().index()).toList();
  }

  private Stand.Place place(List<Footing> some) {
    return !probe.isWoven() || some.stream().anyMatch(Footing::needsJvm)
        ? Stand.Place.FRESH_JVM
        : Stand.Place.NEW_SCRATCH;
  }

  private static List<Unit> units(List<Footing> first, List<Footing> then) {
    return Narrowing.joined(
        first.stream().flatMap(each -> each.units().stream()).toList(),
        then.stream().flatMap(each -> each.units().stream()).toList());
  }
}
