package dev.mutate.survivors.hint;

import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Sighting;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the tests are known to do in one method: all of it that was recorded, and what was seen. */
final class Evidence {
  private final MethodCode code;
  private final Reach reach;
  private final Map<Integer, List<Sighting>> sightings;
  private final int looked;
  private final int entering;

  Evidence(MethodCode code, Reach reach, Observation observation) {
    this.code = code;
    this.reach = reach;
    sightings = observation.sightings().stream().collect(Collectors.groupingBy(Sighting::at));
    looked = observation.looked();
    entering = reach.entering().apply(code.routine()).cardinality();
  }

  MethodCode code() {
    return code;
  }

  /** Whether what was not seen does not happen. */
  boolean isWhole() {
    return looked > 0 && looked >= entering;
  }

  /** With a space before it; empty unless only some of the tests were looked at. */
  String caveat() {
    return looked == 0 || isWhole()
        ? ""
        : " (Values are from %d of the %d tests that run the method.)".formatted(looked, entering);
  }

  List<Sighting> at(int at) {
    return sightings.getOrDefault(at, List.of());
  }

  /** The tests that come to some instruction of a range. */
  BitSet reaching(int from, int to) {
    BitSet tests = new BitSet();
    for (int at = from; at < to; at++) {
      tests.or(testsOf(at(at)));
      code.mutantsAt(at)
          .flatMap(each -> reach.hits().apply(each.mutant()).stream())
          .forEach(hits -> tests.or(hits.reaching()));
    }
    return tests;
  }

  BitSet reaching(int at) {
    return reaching(at, at + 1);
  }

  /** The tests in which a mutant may give another value. */
  BitSet infecting(Placed placed) {
    return reach
        .hits()
        .apply(placed.mutant())
        .map(Reach.Hits::infecting)
        .orElseGet(() -> reaching(placed.at()));
  }

  /**
   * Whether it does. The recording errs on the side of yes, where a look at all values does not.
   *
   * @param differing the sightings in which it does
   */
  boolean isInfected(Placed placed, List<Sighting> differing) {
    return !differing.isEmpty()
        || (!isWhole() && (!infecting(placed).isEmpty() || reaching(placed.at()).isEmpty()));
  }

  static BitSet testsOf(List<Sighting> some) {
    BitSet tests = new BitSet();
    some.forEach(each -> tests.or(each.tests()));
    return tests;
  }

  /** The closest values; among equals, the least trivial. */
  static Optional<Sighting> example(List<Sighting> some) {
    return some.stream()
        .min(
            Comparator.comparingLong(Sighting::distance)
                .thenComparingLong(
                    each -> each.shape().chars().filter(letter -> letter != 'x').count())
                .thenComparing(Sighting::shape));
  }

  /** Tests in which something happens: those of these sightings, or without any, the others. */
  Witnesses witnesses(List<Sighting> some, BitSet others) {
    BitSet tests = some.isEmpty() ? others : testsOf(some);
    Optional<Integer> best =
        example(some)
            .map(Sighting::test)
            .or(() -> reach.ranked(tests, code.routine()).stream().findFirst());
    return new Witnesses(
        best.orElse(-1),
        best.map(test -> reach.tests().get(test).name()).orElse(null),
        tests.cardinality());
  }

  Witnesses witnesses(BitSet tests) {
    return witnesses(List.of(), tests);
  }

  /** All that come to an instruction, led by the one with the closest values. */
  Witnesses visitors(int at) {
    Witnesses seen = witnesses(at(at), reaching(at));
    return new Witnesses(seen.test(), seen.name(), reaching(at).cardinality());
  }
}
