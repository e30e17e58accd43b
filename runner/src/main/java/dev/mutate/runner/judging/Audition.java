package dev.mutate.runner.judging;

import dev.mutate.protocol.Event;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Tally;
import dev.mutate.runner.recording.Unit;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds one unit's {@link Footing}, by running it without a mutant. */
final class Audition {
  private static final int REPEATS = 2;
  private static final Duration VETTING_BUDGET = Duration.ofMillis(100);

  private final Stand stand;
  private final Recording recording;
  private final List<Unit> earlier;
  private final Unit unit;
  private long leastOwn = Long.MAX_VALUE;
  private long leastSetUp = Long.MAX_VALUE;
  private boolean isEntered;
  private List<String> classes = List.of();

  /**
   * Prepares it.
   *
   * @param suite the units that it may lean on
   */
  Audition(Stand stand, Recording recording, List<Unit> suite, Unit unit) {
    this.stand = stand;
    this.recording = recording;
    this.unit = unit;
    earlier = suite.stream().filter(each -> each.index() < unit.index()).toList();
  }

  /** If the footing is repeatable, the long-lived state is now one that only its units have met. */
  Footing hold() throws InterruptedException {
    // What these wrote is still on the disk, and would not be in a new checkout.
    List<Unit> suppliers = recording.fileSuppliersFor(unit);
    List<Unit> least = Narrowing.joined(among(suppliers), List.of(unit));
    if (passes(least, Stand.Place.NEW_WARM)) {
      return measured(least, false);
    }
    stand.clear();
    Optional<List<Unit>> units = inFreshJvm(least);
    if (units.isEmpty()) {
      return Footing.none(unit);
    }
    if (passes(units.get(), Stand.Place.NEW_WARM)) {
      return measured(units.get(), false);
    }
    stand.clear();
    return passes(units.get(), Stand.Place.WARM) ? measured(units.get(), true) : Footing.none(unit);
  }

  private List<Unit> among(List<Unit> some) {
    return earlier.stream().filter(some::contains).toList();
  }

  private Optional<List<Unit>> inFreshJvm(List<Unit> least) throws InterruptedException {
    Narrowing.Check<Unit> suffice =
        others -> stand.control(Narrowing.joined(others, least), Stand.Place.FRESH_JVM).passed();
    List<Unit> likely =
        among(Narrowing.joined(recording.writersFor(unit.id()), recording.unitsAt(unit.classId())));
    for (List<Unit> others : Stream.of(List.<Unit>of(), likely, earlier).distinct().toList()) {
      if (suffice.holdsFor(others)) {
        return Optional.of(Narrowing.joined(Narrowing.least(others, suffice), least));
      }
    }
    return Optional.empty();
  }

  /** The units have just passed on new long-lived state. */
  private Footing measured(List<Unit> units, boolean needsJvm) throws InterruptedException {
    boolean isRepeatable = true;
    for (int round = 0; round < REPEATS && isRepeatable; round++) {
      isRepeatable = passes(units, Stand.Place.WARM);
    }
    // Some of the JDK can be set up only once.
    boolean onlyInJvm = needsJvm || (!isRepeatable && !passes(units, Stand.Place.NEW_SCRATCH));
    Footing footing =
        new Footing(
            unit,
            units,
            onlyInJvm,
            isRepeatable,
            Duration.ofNanos(leastOwn),
            Duration.ofNanos(leastSetUp),
            classes);
    return isFlaky(stand, footing) ? Footing.none(unit) : footing;
  }

  /** Runs a unit that could be flaky some more times. */
  static boolean isFlaky(Stand stand, Footing footing) throws InterruptedException {
    Stand.Place place = footing.isRepeatable() ? Stand.Place.WARM : footing.fresh();
    if (!footing.unit().isUnsteady()) {
      return false;
    }
    Tally tally = Tally.of(() -> stand.control(footing.units(), place), VETTING_BUDGET);
    // One that only wears out its state passes whenever that is renewed.
    return tally.isFlaky() || (!footing.isRepeatable() && tally.failures() > 0);
  }

  /** Keeps the least times, which a busy machine has disturbed least. */
  private boolean passes(List<Unit> units, Stand.Place place) throws InterruptedException {
    Map<String, Long> nanos = new HashMap<>();
    if (!stand.time(units, place, event -> note(event, nanos)).passed()) {
      return false;
    }
    Long setUp = unit.id().equals(unit.classId()) ? null : nanos.remove(unit.classId());
    leastSetUp = Math.min(leastSetUp, setUp == null ? 0 : setUp);
    leastOwn =
        Math.min(
            leastOwn, isEntered ? nanos.values().stream().mapToLong(Long::longValue).sum() : 0);
    return true;
  }

  private void note(Event event, Map<String, Long> nanos) {
    if (event instanceof Event.Measured stretch && recording.unitsAt(stretch.id()).contains(unit)) {
      nanos.merge(stretch.id(), stretch.nanos(), Long::sum);
    } else if (event instanceof Event.Entered start) {
      isEntered |= start.id().equals(unit.id());
    } else if (event instanceof Event.Planned plan) {
      plan.units().stream()
          .filter(each -> each.id().equals(unit.id()))
          .forEach(each -> classes = each.classes());
    }
  }
}
