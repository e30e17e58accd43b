package dev.mutate.runner.recording;

import dev.mutate.history.Input;
import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.digest.Outside;
import dev.mutate.protocol.Event;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Declarations;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.workers.Resource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes traces from two passes in one JVM. */
final class Tracer {
  private static final Event.PlannedUnit OUTSIDE = new Event.PlannedUnit("", "", "", "", List.of());

  private static final long LONG_COMPUTATION = 5_000_000;

  private final Pass first;
  private final Pass second;
  private final Dependencies dependencies;
  private final Channels channels;
  private final int generation;
  private final Set<String> unrepeated;

  /** What the units so far have done once, and any later one may rely on without doing it. */
  private final BitSet inherited = new BitSet();

  /**
   * Prepares to trace.
   *
   * @param unrepeated the units that the second pass left out, as {@link #needlessToRepeat}
   */
  Tracer(
      Pass first, Pass second, Set<String> unrepeated, Dependencies dependencies, int generation) {
    this.unrepeated = unrepeated;
    this.first = first;
    this.second = second;
    this.dependencies = dependencies;
    this.generation = generation;
    channels = new Channels(dependencies);
  }

  /**
   * The units that compute for long, and have nowhere to keep a result: all but their static
   * initializers would run the same again.
   */
  static Set<String> needlessToRepeat(Pass first, Dependencies dependencies) {
    Channels channels = new Channels(dependencies);
    return first.units().stream()
        .map(Event.PlannedUnit::id)
        .filter(
            id -> {
              List<Event.Measured> work = first.chargedTo(id);
              return steps(work) >= LONG_COMPUTATION
                  && Spread.isIsolated(
                      channels.of(work),
                      entered(work, dependencies)
                          .allMatch(each -> each.outside() == Outside.NOTHING));
            })
        .collect(Collectors.toSet());
  }

  private static Stream<MethodDigest> entered(
      List<Event.Measured> stretches, Dependencies dependencies) {
    return stretches.stream()
        .flatMapToInt(Hits::slots)
        .boxed()
        .flatMap(slot -> dependencies.probes().method(Hits.probe(slot)).stream())
        .map(Codebase.Member::method);
  }

  /** Looks at the machine, and so is called right after the passes, while their JVM lives. */
  SuiteTrace trace() {
    Trace.Effects effects = channels.of(Stream.concat(first.all(), second.all()).toList());
    Set<String> held =
        effects.changed().stream()
            .filter(
                channel ->
                    Channels.resource(channel, dependencies.places())
                        .filter(Resource::isHeld)
                        .isPresent())
            .collect(Collectors.toSet());
    dependencies.addOutputs(Channels.outputs(Stream.of(effects)));
    Stream.concat(first.all(), second.all())
        .filter(Event.Measured::isOfInitializer)
        .forEach(dependencies::noteInitializer);
    Trace outside = trace(OUTSIDE, first.outsideTests(), second.outsideTests());
    inheritFromOutside();
    List<Trace> units = new ArrayList<>();
    for (Event.PlannedUnit unit : first.units()) {
      List<Event.Measured> cold = first.chargedTo(unit.id());
      units.add(
          trace(
              unit,
              cold,
              unrepeated.contains(unit.id())
                  ? withoutInitializers(cold)
                  : second.chargedTo(unit.id())));
    }
    return new SuiteTrace(
        generation,
        dependencies.probes().keys(),
        outside,
        units,
        totals(units),
        held,
        dependencies.suite());
  }

  /**
   * Such as a session listener. What discovery ran for one class was also charged to that class.
   */
  private void inheritFromOutside() {
    BitSet common = used(withoutInitializers(first.outsideTests()));
    first.units().stream()
        .map(Event.PlannedUnit::classId)
        .distinct()
        .forEach(id -> common.andNot(used(first.chargedTo(id))));
    inherit(common);
  }

  private Trace trace(
      Event.PlannedUnit unit, List<Event.Measured> cold, List<Event.Measured> warm) {
    boolean isUnit = !unit.equals(OUTSIDE);
    int[] hit = cold.stream().flatMapToInt(Hits::slots).sorted().distinct().toArray();
    boolean isUnsteady = isUnit && entered(cold, dependencies).anyMatch(MethodDigest::isUnsteady);
    Repetition repetition = new Repetition(cold, warm, isUnsteady);
    List<Event.Measured> both = Stream.concat(cold.stream(), warm.stream()).toList();
    BitSet used = used(both);
    if (isUnit) {
      Declarations.add(unit.name(), used, dependencies);
    }
    BitSet inputs = dependencies.closure(used);
    inputs.or(inherited);
    if (isUnit) {
      inherit(doneOnce(withoutInitializers(cold), withoutInitializers(warm), isUnsteady));
    }
    // No cache hides that a method is entered.
    used.stream()
        .filter(number -> dependencies.inputs().get(number).kind() == Input.Kind.METHOD)
        .forEach(used::clear);
    BitSet unseen = dependencies.closure(used);
    unseen.or(inherited);
    inputs.stream()
        .filter(number -> dependencies.inputs().get(number).kind() == Input.Kind.MEMBERS)
        .forEach(unseen::set);
    List<Duration> times = List.of(time(cold), time(second.hasEnded(unit.id()) ? warm : cold));
    return new Trace(
        new Trace.Test(unit.id(), unit.name(), unit.classId(), unit.className()),
        new Trace.Cost(
            Collections.min(times), Collections.max(times), Math.max(steps(cold), steps(warm))),
        new Trace.Slots(hit, repetition.once(), repetition.made(), repetition.initial()),
        channels.of(both),
        inputs,
        unseen,
        generation,
        generation);
  }

  private BitSet doneOnce(
      List<Event.Measured> cold, List<Event.Measured> warm, boolean isUnsteady) {
    BitSet once = used(cold);
    once.andNot(used(warm));
    for (int slot : new Repetition(cold, warm, isUnsteady).mayHaveMade()) {
      dependencies.enteredAt(Hits.probe(slot)).ifPresent(once::set);
    }
    return once;
  }

  /** What reflection found of a class matters only to those who use that class. */
  private void inherit(BitSet done) {
    BitSet rest = new BitSet();
    done.stream()
        .forEach(
            number -> {
              if (dependencies.inputs().get(number).kind() == Input.Kind.MEMBERS) {
                dependencies.noteRemembered(number);
              } else {
                rest.set(number);
              }
            });
    inherited.or(dependencies.closure(rest));
  }

  private BitSet used(List<Event.Measured> stretches) {
    BitSet used = new BitSet();
    for (Event.Measured stretch : stretches) {
      if (stretch.isOfInitializer()) {
        used.set(dependencies.noteInitializer(stretch));
      } else {
        used.or(dependencies.usedIn(stretch));
      }
    }
    return used;
  }

  private static List<Event.Measured> withoutInitializers(List<Event.Measured> stretches) {
    return stretches.stream().filter(stretch -> !stretch.isOfInitializer()).toList();
  }

  private SuiteTrace.Totals totals(List<Trace> units) {
    Duration slowestStart =
        units.stream()
            .map(unit -> unit.cost().longest().minus(unit.cost().time()))
            .max(Comparator.naturalOrder())
            .orElse(Duration.ZERO);
    return new SuiteTrace.Totals(
        time(first.all().toList()),
        time(first.outsideTests()).plus(slowestStart),
        steps(first.outsideTests())
            + Math.max(
                0,
                steps(first.all().filter(each -> second.hasEnded(each.id())).toList())
                    - steps(second.all().toList())));
  }

  private static Duration time(List<Event.Measured> stretches) {
    return Duration.ofNanos(stretches.stream().mapToLong(Event.Measured::nanos).sum());
  }

  private static long steps(List<Event.Measured> stretches) {
    return stretches.stream().mapToLong(Event.Measured::steps).sum();
  }
}
