package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins a recording of some units with the standing traces of the rest. */
final class Splice {
  private Splice() {}

  /**
   * The whole suite's trace; empty if the omitted units may no longer do what they did.
   *
   * @param order the ids in today's suite
   * @param omitted the units that did not run, by id
   */
  static Optional<SuiteTrace> of(
      SuiteTrace old, SuiteTrace part, List<String> order, Map<String, Trace> omitted) {
    Map<String, Trace> byId = new HashMap<>(omitted);
    part.units().forEach(trace -> byId.put(trace.id(), trace));
    // A test that is gone may have cleared, for the next, what a survivor leaves behind.
    Set<String> present = Set.copyOf(order);
    for (int i = 1; i < old.units().size(); i++) {
      if (!present.contains(old.units().get(i - 1).id())) {
        byId.computeIfPresent(
            old.units().get(i).id(), (id, next) -> next.renewedIn(part.generation()));
      }
    }
    List<Trace> units = order.stream().distinct().filter(byId::containsKey).map(byId::get).toList();
    SuiteTrace joined =
        new SuiteTrace(
            part.generation(),
            part.probes(),
            part.outside(),
            units,
            larger(old.totals(), part.totals()),
            Stream.concat(old.held().stream(), part.held().stream()).collect(Collectors.toSet()),
            part.inputs());
    boolean isNested =
        units.stream()
            .anyMatch(
                unit ->
                    Ids.withAncestors(unit.id()).stream().filter(byId::containsKey).count() > 1);
    boolean holds =
        !units.isEmpty()
            && !isNested
            && !hasLostWork(old, joined)
            && jdkSettings(old).equals(jdkSettings(joined))
            && part.units().stream().noneMatch(unit -> maySetAnother(unit, part.generation()));
    return holds ? Optional.of(joined) : Optional.empty();
  }

  /** The name of a setting leaves out the digits of its value. */
  private static boolean maySetAnother(Trace unit, int generation) {
    return unit.changedIn() == generation
        && Channels.jdkSettings(unit.effects()).findAny().isPresent();
  }

  /** Work that was done once, and is now done by nobody, may have passed to an omitted unit. */
  private static boolean hasLostWork(SuiteTrace old, SuiteTrace joined) {
    BitSet lost = new BitSet();
    IntStream.of(old.outside().slots().hit()).forEach(lost::set);
    for (Trace unit : old.units()) {
      IntStream.of(unit.slots().once())
          .filter(slot -> Arrays.binarySearch(unit.slots().hit(), slot) >= 0)
          .forEach(lost::set);
    }
    joined.all().flatMapToInt(trace -> IntStream.of(trace.slots().hit())).forEach(lost::clear);
    return !lost.isEmpty();
  }

  private static Set<String> jdkSettings(SuiteTrace suite) {
    return suite
        .all()
        .flatMap(trace -> Channels.jdkSettings(trace.effects()))
        .collect(Collectors.toSet());
  }

  private static SuiteTrace.Totals larger(SuiteTrace.Totals old, SuiteTrace.Totals part) {
    return new SuiteTrace.Totals(
        Collections.max(List.of(old.time(), part.time())),
        Collections.max(List.of(old.warmUp(), part.warmUp())),
        Math.max(old.warmUpSteps(), part.warmUpSteps()));
  }
}
