package dev.mutate.runner.recording;

import dev.mutate.mutator.MethodProbe;
import dev.mutate.protocol.Event;
import dev.mutate.runner.setup.WovenModule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the suite does without a mutant: in a fresh JVM, and then again in the same one. */
public final class Recording {
  private final List<String> testClasses;
  private final List<Unit> units = new ArrayList<>();
  private final Map<String, List<Unit>> unitsBelow = new HashMap<>();
  private final Coverage coverage;
  private final OneTimeCode oneTimeCode;
  private final Sharing sharing;
  private final List<String> usualChanges;
  private final List<String> failedSecondTime;
  private final Duration suiteTime;
  private final Duration warmUp;
  private final long warmUpSteps;

  Recording(List<String> testClasses, Pass first, Pass second, WovenModule woven) {
    this.testClasses = testClasses;
    coverage = new Coverage(first);
    sharing = Sharing.of(first, second);
    usualChanges =
        Stream.concat(first.all(), second.all())
            .flatMap(each -> each.jdkChanges().stream())
            .distinct()
            .toList();
    failedSecondTime = second.failures().stream().map(Event.Failed::id).toList();
    suiteTime = time(first.all().toList());
    BitSet stateful = entering(woven, MethodProbe::usesStaticState);
    BitSet unsteady = entering(woven, MethodProbe::isUnsteady);
    for (Event.PlannedUnit planned : first.units()) {
      List<Event.Measured> cold = first.chargedTo(planned.id());
      List<Event.Measured> warm = second.chargedTo(planned.id());
      List<Duration> times = List.of(time(cold), time(warm.isEmpty() ? cold : warm));
      long steps = Math.max(steps(cold), steps(warm));
      // Without probes nothing is known of what a test uses.
      boolean isUnsteady = woven.methods().isEmpty() || unsteady.get(units.size());
      Unit unit =
          new Unit(
              units.size(),
              planned.id(),
              planned.name(),
              planned.classId(),
              planned.className(),
              Collections.min(times),
              Collections.max(times),
              steps,
              isUnsteady,
              stateful.get(units.size()));
      units.add(unit);
      Ids.withAncestors(unit.id())
          .forEach(id -> unitsBelow.computeIfAbsent(id, key -> new ArrayList<>()).add(unit));
    }
    oneTimeCode =
        new OneTimeCode(
            first, second, units, entering(woven, method -> method.name().equals("<clinit>")));
    Duration slowestStart =
        units.stream()
            .map(unit -> unit.longest().minus(unit.time()))
            .max(Comparator.naturalOrder())
            .orElse(Duration.ZERO);
    warmUp = time(first.outsideTests()).plus(slowestStart);
    warmUpSteps =
        steps(first.outsideTests())
            + Math.max(0, steps(first.all().toList()) - steps(second.all().toList()));
  }

  private BitSet entering(WovenModule woven, Predicate<MethodProbe> kind) {
    BitSet entering = new BitSet();
    woven.methods().values().stream()
        .flatMap(List::stream)
        .filter(kind)
        .forEach(method -> entering.or(coverage.reaching(method.number())));
    return entering;
  }

  private static Duration time(List<Event.Measured> stretches) {
    return Duration.ofNanos(stretches.stream().mapToLong(Event.Measured::nanos).sum());
  }

  private static long steps(List<Event.Measured> stretches) {
    return stretches.stream().mapToLong(Event.Measured::steps).sum();
  }

  /** The classes that select the whole suite, in its order. */
  public List<String> testClasses() {
    return testClasses;
  }

  public List<Unit> units() {
    return units;
  }

  public List<Unit> units(BitSet indexes) {
    return indexes.stream().mapToObj(units::get).toList();
  }

  /** The units in a container, or the one that is or holds this test. Empty for an unknown id. */
  public List<Unit> unitsAt(String id) {
    List<Unit> below = unitsBelow.get(id);
    if (below != null) {
      return below;
    }
    return Ids.withAncestors(id).stream()
        .flatMap(
            ancestor ->
                unitsBelow.getOrDefault(ancestor, List.of()).stream()
                    .limit(1)
                    .filter(unit -> unit.id().equals(ancestor)))
        .toList();
  }

  public Coverage coverage() {
    return coverage;
  }

  public OneTimeCode oneTimeCode() {
    return oneTimeCode;
  }

  public Sharing sharing() {
    return sharing;
  }

  /** The changes to the JDK's state that tests leave behind without a mutant. */
  public List<String> usualChanges() {
    return usualChanges;
  }

  /** The ids of tests that passed in the fresh JVM, but not when they ran again. */
  public List<String> failedSecondTime() {
    return failedSecondTime;
  }

  /** What the suite takes in a fresh JVM. */
  public Duration suiteTime() {
    return suiteTime;
  }

  /** The time for work that is done once in a JVM. Any test may be the one that has to do it. */
  public Duration warmUp() {
    return warmUp;
  }

  /** The steps of that work. */
  public long warmUpSteps() {
    return warmUpSteps;
  }
}
