package dev.mutate.runner.judging;

import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.recording.WarmUp;
import dev.mutate.runner.workers.Order;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Writes the orders for runs under mutants, with budgets that follow from the recording. */
final class Orders {
  private static final long STEP_FLOOR = 100_000;

  /**
   * Ties the steps of overtime to {@code --timeout}, so that one option lets slow mutants finish.
   */
  private static final long OVERTIME_FOR_A_MILLISECOND = 10_000;

  private static final long STEP_FACTOR = 100;
  private static final long TIME_FACTOR = 3;

  /** A test that is stuck gets one part in this many of {@code --timeout}. */
  private static final long STUCK_SHARE = 20;

  private static final Duration FIRST_TRY_EXTRA = Duration.ofMillis(500);

  /** How long to wait. A test that outlasts a short wait is tried again with the full one. */
  enum Wait {
    SHORT,
    /** Short by the clock, but with all the steps that a slower mutant may take. */
    BY_COUNT,
    FULL
  }

  private final Recording recording;
  private final LeftOut leftOut;
  private final Trails trails;
  private final Duration timeout;
  private final Request.Manners manners;

  Orders(Recording recording, LeftOut leftOut, Trails trails, Duration timeout) {
    this.trails = trails;
    this.recording = recording;
    this.leftOut = leftOut;
    this.timeout = timeout;
    manners = new Request.Manners(recording.sharing().guardedClasses(), recording.usualChanges());
  }

  /** Some units, in the long-lived worker. */
  Order units(List<Unit> units, List<Integer> mutants, Request.Loader loader, Wait wait) {
    Request.Run run =
        new Request.Run(
            select(units), mutants, loader, Request.Watch.METHODS, limits(units, wait), manners);
    return new Order(
        run,
        (id, isNew) -> patience(id, isNew || loader != Request.Loader.WARM, wait),
        false,
        trails.follow(units, mutants, false));
  }

  /** The whole suite or a part of it, in a fresh JVM that ends at the first failure. */
  Order fresh(List<Unit> units, List<Integer> mutants, Consumer<Event> observer) {
    return watched(
        units,
        mutants,
        Request.Loader.WARM,
        limits(units, Wait.FULL),
        observer.andThen(trails.follow(units, mutants, true)));
  }

  /** The same in the long-lived worker, with a new copy of the project's classes. */
  Order inNewLoader(List<Unit> units, List<Integer> mutants, Consumer<Event> observer) {
    return watched(
        units,
        mutants,
        Request.Loader.NEW_SCRATCH,
        limits(units, Wait.FULL),
        observer.andThen(trails.follow(units, mutants, false)));
  }

  /** The same with a class that was written for one mutant, with probe 0. */
  Order reference(List<Unit> units, Consumer<Event> observer) {
    return watched(units, List.of(0), Request.Loader.WARM, Request.Limits.NONE, observer);
  }

  /** Some units without a mutant, in a new class loader, with an end that is fixed from now. */
  Order looking(List<Unit> units, Duration allowed, Consumer<Event> observer) {
    long deadline = System.nanoTime() + allowed.toNanos();
    Request.Run run =
        new Request.Run(
            select(units),
            List.of(),
            Request.Loader.NEW_SCRATCH,
            Request.Watch.VALUES,
            Request.Limits.NONE,
            manners);
    return new Order(
        run,
        (id, isNew) ->
            Collections.max(
                List.of(Duration.ofMillis(1), Duration.ofNanos(deadline - System.nanoTime()))),
        false,
        observer);
  }

  /** Some units without a mutant, with their plan and their times. */
  Order timed(List<Unit> units, Request.Loader loader, Consumer<Event> observer) {
    Request.Run run =
        new Request.Run(
            select(units),
            List.of(),
            loader,
            Request.Watch.EVERYTHING,
            limits(units, Wait.FULL),
            manners);
    return new Order(run, (id, isNew) -> patience(id, true, Wait.FULL), false, observer);
  }

  private Order watched(
      List<Unit> units,
      List<Integer> mutants,
      Request.Loader loader,
      Request.Limits limits,
      Consumer<Event> observer) {
    Request.Selection tests =
        units.size() == recording.units().size()
            ? new Request.Selection(recording.testClasses(), List.of(), leftOut.ids())
            : select(units);
    Request.Run run =
        new Request.Run(tests, mutants, loader, Request.Watch.MUTANTS_THAT_ARE_ON, limits, manners);
    boolean isInOwnJvm = loader == Request.Loader.WARM;
    return new Order(run, (id, isNew) -> patience(id, true, Wait.FULL), isInOwnJvm, observer);
  }

  /** In the suite's order. */
  private Request.Selection select(List<Unit> units) {
    return new Request.Selection(
        List.of(),
        units.stream().sorted(Comparator.comparing(Unit::index)).map(Unit::id).distinct().toList(),
        leftOut.ids());
  }

  private Request.Limits limits(List<Unit> units, Wait wait) {
    return new Request.Limits(
        units.stream().map(unit -> allowance(unit.id(), List.of(unit))).toList(),
        allowance("", units),
        wait == Wait.SHORT ? 0 : OVERTIME_FOR_A_MILLISECOND * timeout.toMillis());
  }

  /** Native code may wake a thread that seems stuck, but hardly later than it did unmutated. */
  private Request.Allowance allowance(String id, List<Unit> units) {
    long steps = units.stream().mapToLong(Unit::steps).max().orElse(0);
    long millis = units.stream().mapToLong(unit -> unit.longest().toMillis()).max().orElse(0);
    return new Request.Allowance(
        id,
        STEP_FLOOR + STEP_FACTOR * steps + TIME_FACTOR * recording.warmUp().steps(),
        TIME_FACTOR * millis + timeout.toMillis() / STUCK_SHARE);
  }

  /** Only a first try is cut short, since a mutant may lead a test to a later one's work. */
  private Duration warmUpFor(String id, Wait wait) {
    WarmUp warmUp = recording.warmUp();
    List<Unit> units = recording.unitsAt(id);
    return wait == Wait.FULL || units.isEmpty()
        ? warmUp.time()
        : warmUp.timeFor(units.get(units.size() - 1));
  }

  private Duration patience(String id, boolean isNew, Wait wait) {
    Duration recorded =
        recording.unitsAt(id).stream()
            .map(Unit::longest)
            .max(Comparator.naturalOrder())
            .orElse(Duration.ZERO);
    Duration expected = isNew ? recorded.plus(warmUpFor(id, wait)) : recorded;
    return wait == Wait.FULL
        ? expected.multipliedBy(TIME_FACTOR).plus(timeout)
        : expected.multipliedBy(2).plus(Collections.min(List.of(FIRST_TRY_EXTRA, timeout)));
  }
}
