package dev.mutate.runner.explaining;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.protocol.Event;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Overlay;
import dev.mutate.survivors.watch.Sighting;
import dev.mutate.survivors.watch.Watch;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers a worker's samples into one sighting for each point and shape. */
final class Sightings implements Consumer<Event> {
  private record Key(int at, String shape) {}

  private final Overlay overlay;
  private final Recording recording;
  private final BitSet chosen;
  private final BitSet passed = new BitSet();
  private final BitSet failed = new BitSet();
  private final Map<Routine, Map<Key, Sighting>> found = new HashMap<>();

  /** For each method, the place of each test in the order of its watch. */
  private final Map<Routine, Map<Integer, Integer>> ranks = new HashMap<>();

  private String entered = "";

  Sightings(Overlay overlay, Recording recording, BitSet chosen) {
    this.overlay = overlay;
    this.recording = recording;
    this.chosen = chosen;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Entered start) {
      entered = start.id();
    } else if (event instanceof Event.Failed failure) {
      recording.unitsAt(failure.id()).forEach(unit -> failed.set(unit.index()));
    } else if (event instanceof Event.Seen seen) {
      List<Unit> units = recording.unitsAt(seen.id());
      units.stream()
          .filter(unit -> unit.id().equals(entered))
          .forEach(unit -> passed.set(unit.index()));
      seen.samples().forEach(sample -> add(sample, units));
    }
  }

  /** What a container or the discovery does counts for each of the tests that it serves. */
  private void add(Event.Sample sample, List<Unit> units) {
    Overlay.Point point = overlay.points().get(sample.point());
    Watch watch = point.watch();
    Map<Integer, Integer> rank =
        ranks.computeIfAbsent(
            watch.method(),
            key ->
                IntStream.range(0, watch.tests().size())
                    .boxed()
                    .collect(Collectors.toMap(watch.tests()::get, place -> place)));
    BitSet tests = new BitSet();
    units.stream().map(Unit::index).filter(rank::containsKey).forEach(tests::set);
    if (tests.isEmpty()) {
      tests.set(
          watch.tests().stream().filter(chosen::get).findFirst().orElse(watch.tests().get(0)));
    }
    Comparator<Integer> byRank = Comparator.comparingInt(test -> requireNonNull(rank.get(test)));
    Sighting sighting =
        new Sighting(
            point.at(),
            sample.shape(),
            sample.distance(),
            sample.values(),
            tests.stream().boxed().min(byRank).orElseThrow(),
            tests);
    found
        .computeIfAbsent(watch.method(), key -> new LinkedHashMap<>())
        .merge(
            new Key(point.at(), sample.shape()),
            sighting,
            (old, added) -> {
              old.tests().or(added.tests());
              added.tests().or(old.tests());
              return Collections.min(
                  List.of(old, added),
                  Comparator.comparingLong(Sighting::distance)
                      .thenComparing(Sighting::test, byRank));
            });
  }

  /**
   * A test that failed this time may have stopped short of its usual values, and does not count.
   */
  Observation of(Watch watch) {
    Collection<Sighting> seen = found.getOrDefault(watch.method(), Map.of()).values();
    long looked =
        watch.tests().stream().filter(test -> passed.get(test) && !failed.get(test)).count();
    return overlay.has(watch) ? new Observation(List.copyOf(seen), (int) looked) : Observation.NONE;
  }
}
