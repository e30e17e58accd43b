package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * Where one job runs tests for the matrix. It has trails of its own, since other jobs try the same
 * mutants at the same time, and it enters nothing that a verdict rests on.
 */
final class Stand {
  /** Whose state a run meets. */
  enum Place {
    WARM(Request.Loader.WARM),
    NEW_WARM(Request.Loader.NEW_WARM),
    NEW_SCRATCH(Request.Loader.NEW_SCRATCH),
    SCRATCH(Request.Loader.SCRATCH),
    FRESH_JVM(Request.Loader.WARM);

    private final Request.Loader loader;

    Place(Request.Loader loader) {
      this.loader = loader;
    }
  }

  /** Shows that a failure is not the worker's. */
  @FunctionalInterface
  interface Control {
    boolean passes() throws InterruptedException;
  }

  private final Case module;
  private final Job job;
  private final Reference reference;
  private final Trails trails;
  private final Orders orders;
  private final BitSet used = new BitSet();
  private boolean metUnrecordedState;

  Stand(Case module, Job job, Reference reference, Duration timeout) {
    this.module = module;
    this.job = job;
    this.reference = reference;
    trails = new Trails(module.recording(), module.dependencies());
    orders = new Orders(module.recording(), module.ledger().leftOut(), trails, timeout);
  }

  /** Ends the long-lived worker, with all that tests have left in it. */
  void clear() {
    job.retire();
  }

  /** Runs units without a mutant. */
  Outcome control(List<Unit> units, Place place) throws InterruptedException {
    return place == Place.FRESH_JVM
        ? job.runFresh(orders.fresh(units, List.of(), event -> {}))
        : job.run(orders.units(units, List.of(), place.loader, Orders.Wait.FULL));
  }

  /** Likewise in the long-lived worker, and reports their plan and their times. */
  Outcome time(List<Unit> units, Place place, Consumer<Event> observer)
      throws InterruptedException {
    return job.run(orders.timed(units, place.loader, observer));
  }

  /** Runs units with a mutant. One that is not woven always gets a fresh JVM. */
  Outcome run(MutantProbe probe, List<Unit> units, Place place, Orders.Wait wait)
      throws InterruptedException {
    Dependencies dependencies = module.dependencies();
    used.or(module.recording().inputs(units));
    if (!probe.isWoven()) {
      used.or(dependencies.everything());
      return reference.runOnce(job, probe, orders.reference(units, event -> {}));
    }
    List<Integer> mutant = List.of(probe.number());
    Outcome outcome =
        place == Place.FRESH_JVM
            ? job.runFresh(orders.fresh(units, mutant, event -> {}))
            : job.run(orders.units(units, mutant, place.loader, wait));
    Trail trail = trails.last(probe.number()).orElseThrow();
    metUnrecordedState = dependencies.useStaticState(trail.extras());
    used.or(trails.takeExtras(probe.number()));
    if (!trail.isComplete()) {
      used.or(dependencies.everything());
    }
    return outcome;
  }

  /** Whether a failure is this unit's: its own, a container's around it, or one of discovery. */
  boolean blames(Outcome outcome, Unit unit) {
    List<Unit> failed = module.recording().unitsAt(outcome.id());
    return !outcome.passed() && (failed.isEmpty() || failed.contains(unit));
  }

  /** Whether the unit, after a first failure, passes without the mutant and fails again with it. */
  boolean confirms(MutantProbe probe, Unit unit, List<Unit> units, Place place, Outcome failure)
      throws InterruptedException {
    return repeats(probe, unit, units, place, failure, () -> passesOnFreshState(units, place));
  }

  boolean passesOnFreshState(List<Unit> units, Place place) throws InterruptedException {
    if (control(units, place).passed()) {
      return true;
    }
    // The mutant may have spoiled a library's state.
    clear();
    return place != Place.FRESH_JVM && control(units, place).passed();
  }

  /** The same with another control. */
  boolean repeats(
      MutantProbe probe, Unit unit, List<Unit> units, Place place, Outcome failure, Control control)
      throws InterruptedException {
    return control.passes()
        && blames(job.repeat(failure, () -> run(probe, units, place, Orders.Wait.FULL)), unit);
  }

  /** Whether the last mutant led the tests to static state that they do not use without it. */
  boolean metUnrecordedState() {
    return metUnrecordedState;
  }

  /** What the runs with a mutant depended on, since this was last asked. */
  BitSet takeInputs() {
    BitSet inputs = module.dependencies().closure(trails.strays());
    inputs.or(used);
    inputs.or(module.recording().outside().inputs());
    used.clear();
    return inputs;
  }
}
