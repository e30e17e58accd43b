package dev.mutate.history;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Carries a verdict's generation from one recording to another. There it must predate each test
 * that it has not faced, so that a survivor faces that test in the next run.
 */
final class Generations {
  private final Map<String, Trace> faced = new HashMap<>();
  private final List<Trace> units;
  private final int latest;
  private final Map<Integer, Integer> known = new HashMap<>();

  Generations(Stored from, Stored to) {
    units = to.recording().map(SuiteTrace::units).orElse(List.of());
    latest = to.recording().map(SuiteTrace::generation).orElse(0);
    for (Trace unit : from.recording().map(SuiteTrace::units).orElse(List.of())) {
      faced.put(unit.id(), unit);
    }
    units.stream()
        .filter(
            unit ->
                faced.containsKey(unit.id())
                    && differ(inputs(to, unit), inputs(from, requireNonNull(faced.get(unit.id())))))
        .forEach(unit -> faced.remove(unit.id()));
  }

  private static Stream<Input> inputs(Stored stored, Trace unit) {
    return unit.inputs().stream().mapToObj(number -> requireNonNull(stored.inputs().get(number)));
  }

  /** Whether one input had other content on the two machines, or at the two times. */
  private static boolean differ(Stream<Input> some, Stream<Input> others) {
    Map<List<Object>, Long> hashes = new HashMap<>();
    some.forEach(each -> hashes.put(List.of(each.kind(), each.name()), each.hash()));
    return others.anyMatch(
        each -> hashes.getOrDefault(List.of(each.kind(), each.name()), each.hash()) != each.hash());
  }

  int translate(int generation) {
    return known.computeIfAbsent(
        generation,
        key -> units.stream().mapToInt(unit -> limit(unit, generation)).min().orElse(latest));
  }

  private int limit(Trace unit, int generation) {
    Trace twin = faced.get(unit.id());
    if (twin == null || twin.changedIn() > generation) {
      return unit.changedIn() - 1;
    }
    return twin.recordedIn() > generation ? unit.recordedIn() - 1 : latest;
  }
}
