package dev.mutate.runner.judging;

import dev.mutate.model.LeftOutTest;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Tally;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What each test's outcomes are worth, found out when first needed by running it unmutated. */
final class Trust {
  private static final Duration ROUTINE_BUDGET = Duration.ofMillis(100);
  private static final Duration SUSPICION_BUDGET = Duration.ofSeconds(3);

  private final Recording recording;
  private final Orders orders;
  private final LeftOut leftOut;
  private final Map<Unit, List<Unit>> contexts = new ConcurrentHashMap<>();
  private final Set<Unit> vetted = ConcurrentHashMap.newKeySet();
  private final Set<Unit> investigated = ConcurrentHashMap.newKeySet();

  Trust(Recording recording, Orders orders, LeftOut leftOut) {
    this.recording = recording;
    this.orders = orders;
    this.leftOut = leftOut;
  }

  boolean isQuarantined(Unit unit) {
    return leftOut.has(unit.id());
  }

  /** What a unit must run with, as far as is known; empty if only the whole suite will do. */
  List<Unit> knownContext(Unit unit) {
    return contexts.getOrDefault(unit, List.of(unit));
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
    if (control(job, List.of(unit)).passed()) {
      return List.of(unit);
    }
    // An earlier mutant may have spoiled a library's state, which a new loader does not reset.
    job.retire();
    for (List<Unit> context : List.of(List.of(unit), recording.unitsAt(unit.classId()))) {
      if (control(job, context).passed()) {
        return context;
      }
    }
    return List.of();
  }

  /** Runs units unmutated, on fresh state. */
  Outcome control(Job job, List<Unit> units) throws InterruptedException {
    return job.run(orders.units(units, List.of(), Request.Loader.NEW_SCRATCH, Orders.Wait.FULL));
  }

  /** Before the first kill of a test that could be flaky, runs it some more times unmutated. */
  void vet(Job job, Unit unit) throws InterruptedException {
    if (unit.isUnsteady() && vetted.add(unit)) {
      Order order =
          orders.units(knownContext(unit), List.of(), Request.Loader.WARM, Orders.Wait.FULL);
      if (Tally.of(() -> job.run(order), ROUTINE_BUDGET).failures() > 0) {
        investigate(job, unit);
      }
    }
  }

  /** After outcomes that contradict each other, quarantines the unit if it is flaky. */
  void investigate(Job job, Unit unit) throws InterruptedException {
    if (!isQuarantined(unit) && investigated.add(unit)) {
      List<Outcome> failures = new ArrayList<>();
      Tally tally =
          Tally.of(
              () -> {
                Outcome outcome = control(job, List.of(unit));
                if (!outcome.passed()) {
                  failures.add(outcome);
                }
                return outcome;
              },
              SUSPICION_BUDGET);
      if (tally.isFlaky()) {
        quarantine(failures.get(0), tally.failures(), tally.runs());
      }
    }
  }

  void quarantine(Outcome failure, int failures, int runs) {
    if (!failure.id().isEmpty()) {
      leftOut.add(failure.id(), new LeftOutTest(failure.name(), failure.message(), failures, runs));
    }
  }
}
