package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks for the tests that together repeat a verdict's kill, where the killer alone does not: one
 * leaves state, and another fails on it. All runs are in fresh JVMs.
 */
record Team(Stand stand, Recording recording, MutantProbe probe) {
  /**
   * Finds them.
   *
   * @param killer the id of what failed; empty for discovery
   * @param suite the units to choose from
   */
  Optional<Cell> find(String killer, List<Unit> suite) throws InterruptedException {
    List<Unit> failed = recording.unitsAt(killer).stream().filter(suite::contains).toList();
    int end = failed.isEmpty() ? Integer.MAX_VALUE : failed.get(failed.size() - 1).index();
    List<Unit> earlier = suite.stream().filter(unit -> unit.index() <= end).toList();
    List<Unit> suspects =
        Narrowing.joined(
            Narrowing.joined(failed, recording.writersFor(killer)),
            recording.units(recording.coverage().infecting(probe.number())));
    List<Unit> likely = earlier.stream().filter(suspects::contains).toList();
    for (List<Unit> units : Stream.of(likely, earlier, failed).distinct().toList()) {
      Outcome outcome = run(units);
      Optional<Cell> found = outcome.passed() ? Optional.empty() : narrowed(units, outcome);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Cell> narrowed(List<Unit> units, Outcome failure) throws InterruptedException {
    if (!passes(units)) {
      return Optional.empty();
    }
    List<Unit> blamed = units.stream().filter(unit -> stand.blames(failure, unit)).toList();
    // The failure of a container, or of discovery, does not say which unit it takes.
    List<Unit> fixed = blamed.size() == 1 ? blamed : List.of();
    List<Unit> others =
        Narrowing.least(
            units.stream().filter(unit -> !fixed.contains(unit)).toList(),
            some -> {
              List<Unit> tried = Narrowing.joined(some, fixed);
              Outcome outcome = run(tried);
              return !outcome.passed() && outcome.id().equals(failure.id()) && passes(tried);
            });
    List<Unit> team = Narrowing.joined(others, fixed);
    Unit unit = team.stream().filter(blamed::contains).findFirst().orElse(team.get(0));
    return stand.repeats(probe, unit, team, Stand.Place.FRESH_JVM, failure, () -> true)
        ? Optional.of(new Cell(unit, team.stream().filter(each -> !each.equals(unit)).toList()))
        : Optional.empty();
  }

  private Outcome run(List<Unit> units) throws InterruptedException {
    return units.isEmpty()
        ? Outcome.PASSED
        : stand.run(probe, units, Stand.Place.FRESH_JVM, Orders.Wait.FULL);
  }

  private boolean passes(List<Unit> units) throws InterruptedException {
    return stand.control(units, Stand.Place.FRESH_JVM).passed();
  }
}
