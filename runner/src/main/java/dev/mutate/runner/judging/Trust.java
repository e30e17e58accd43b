package dev.mutate.runner.judging;

import dev.mutate.model.LeftOutTest;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Tally;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What each test's outcomes are worth, found out when first needed by running it unmutated. */
final class Trust {
  private static final Duration VETTING_BUDGET = Duration.ofMillis(100);
  private static final Duration STEADY_BUDGET = Duration.ofSeconds(1);
  private static final Duration UNSTEADY_BUDGET = Duration.ofSeconds(15);

  private final Recording recording;
  private final Orders orders;
  private final LeftOut leftOut;
  private final Map<Unit, List<Unit>> contexts = new ConcurrentHashMap<>();

  /** Whether a unit passes twice in a row on the same static state. */
  private final Map<Unit, Boolean> repeatable = new ConcurrentHashMap<>();

  private final Set<List<Unit>> passedOnFreshState = ConcurrentHashMap.newKeySet();
  private final Set<Unit> vetted = ConcurrentHashMap.newKeySet();

  /** Each unsteady unit, and each context of a steady one, which a whole class may share. */
  private final Set<List<Unit>> investigated = ConcurrentHashMap.newKeySet();

  Trust(Recording recording, Orders orders, LeftOut leftOut) {
    this.recording = recording;
    this.orders = orders;
    this.leftOut = leftOut;
  }

  boolean isQuarantined(Unit unit) {
    return leftOut.has(unit.id());
  }

  boolean isRepeatableAlone(Unit unit) {
    return repeatable.getOrDefault(unit, false)
        && knownContext(unit).size() == 1
        && !isQuarantined(unit);
  }

  /** Runs units unmutated. */
  boolean passes(Job job, List<Unit> units, Request.Loader loader) throws InterruptedException {
    return control(job, units, loader).passed();
  }

  /**
   * Likewise in a new class loader. Steady units that meet nothing outside it always go the same
   * way there, so one pass stands for all.
   */
  boolean passesOnFreshState(Job job, List<Unit> units) throws InterruptedException {
    if (passedOnFreshState.contains(units)) {
      return true;
    }
    boolean passes = passes(job, units, Request.Loader.NEW_SCRATCH);
    if (passes
        && !recording.leavesJdkChanged()
        && units.stream()
            .allMatch(unit -> !unit.isUnsteady() && recording.spread().staysInside(unit.index()))) {
      passedOnFreshState.add(units);
    }
    return passes;
  }

  private Outcome control(Job job, List<Unit> units, Request.Loader loader)
      throws InterruptedException {
    return job.run(orders.units(units, List.of(), loader, Orders.Wait.FULL));
  }

  /**
   * Makes a control run on the worker's long-lived state. If that fails, a mutant may have left the
   * state wrong, so it is renewed.
   *
   * @return whether the unit passed, and would pass again
   */
  boolean passesWarm(Job job, Unit unit) throws InterruptedException {
    List<Unit> context = knownContext(unit);
    Boolean known = repeatable.get(unit);
    if (context.isEmpty() || Boolean.FALSE.equals(known)) {
      return false;
    }
    if (!passes(job, context, Request.Loader.WARM)
        && !passes(job, context, Request.Loader.NEW_WARM)) {
      // The test needs others before it, or the application's own loader.
      job.retire();
      return false;
    }
    if (known == null) {
      repeatable.put(unit, passes(job, context, Request.Loader.WARM));
    }
    return repeatable.getOrDefault(unit, false);
  }

  /** What a unit must run with, as far as is known; empty if only the whole suite will do. */
  List<Unit> knownContext(Unit unit) {
    return contexts.getOrDefault(unit, List.of(unit));
  }

  boolean hasFoundContext(Unit unit) {
    return contexts.containsKey(unit);
  }

  /** Finds what a unit must run with to pass on fresh state: itself, its class, or else nothing. */
  List<Unit> context(Job job, Unit unit) throws InterruptedException {
    List<Unit> context = contexts.get(unit);
    if (context == null) {
      context = findContext(job, unit);
      contexts.put(unit, context);
    }
    return context;
  }

  private List<Unit> findContext(Job job, Unit unit) throws InterruptedException {
    for (List<Unit> context : List.of(List.of(unit), recording.unitsAt(unit.classId()))) {
      // At least twice, since some of the JDK can be set up only once.
      if (Tally.of(() -> control(job, context, Request.Loader.NEW_SCRATCH), Duration.ZERO)
              .failures()
          == 0) {
        return context;
      }
    }
    // A mutant may have spoiled a library's state. If so, this only costs time.
    job.retire();
    return List.of();
  }

  /** Runs a test that could be flaky some more times unmutated, unless that was done before. */
  void vet(Job job, Unit unit) throws InterruptedException {
    if (unit.isUnsteady()
        && vetted.add(unit)
        && Tally.of(() -> control(job, knownContext(unit), Request.Loader.WARM), VETTING_BUDGET)
                .failures()
            > 0) {
      investigate(job, unit);
    }
  }

  /** After outcomes that contradict each other, quarantines the unit if it is flaky. */
  void investigate(Job job, Unit unit) throws InterruptedException {
    List<Unit> units = knownContext(unit).isEmpty() ? List.of(unit) : knownContext(unit);
    List<Unit> matter = unit.isUnsteady() ? List.of(unit) : units;
    if (!isQuarantined(unit) && investigated.add(matter)) {
      Tally tally =
          Tally.of(
              () -> control(job, units, Request.Loader.NEW_SCRATCH),
              unit.isUnsteady() ? UNSTEADY_BUDGET : STEADY_BUDGET);
      if (tally.isFlaky()) {
        quarantine(tally.firstFailure(), tally.failures(), tally.runs());
        // It may not be the only one.
        investigated.remove(matter);
      }
    }
  }

  void quarantine(Outcome failure, int failures, int runs) {
    if (!failure.id().isEmpty()) {
      leftOut.add(failure.id(), new LeftOutTest(failure.name(), failure.message(), failures, runs));
    }
  }
}
