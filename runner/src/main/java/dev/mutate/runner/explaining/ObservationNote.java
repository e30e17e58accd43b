package dev.mutate.runner.explaining;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.history.Packer;
import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Unpacker;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Sighting;
import dev.mutate.survivors.watch.Watch;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps what a watch showed, for as long as its method and its tests stay the same. */
final class ObservationNote {
  private final Watch watch;
  private final Notebook.Page page;

  ObservationNote(Watch watch, Notebook notes, SuiteTrace suite, Codebase codebase) {
    this.watch = watch;
    Routine method = watch.method();
    MethodDigest digest =
        codebase
            .method(method.owner().name, method.method().name, method.method().desc)
            .orElseThrow()
            .method();
    page =
        notes.page(
            "values in " + digest.key(),
            Stream.concat(
                Stream.of(digest.hash(), watch.points()),
                watch.tests().stream()
                    .map(suite.units()::get)
                    .map(test -> test.id() + " " + test.changedIn())));
  }

  /** A test is stored by its place in the watch, since that in the suite moves when others come. */
  void write(Observation observation) {
    List<Integer> tests = watch.tests();
    page.write(
        new Packer()
            .list(
                observation.sightings(),
                (out, seen) -> {
                  BitSet places = new BitSet();
                  IntStream.range(0, tests.size())
                      .filter(place -> seen.tests().get(tests.get(place)))
                      .forEach(places::set);
                  out.number(seen.at())
                      .text(seen.shape())
                      .number(seen.distance())
                      .list(seen.values(), Packer::text)
                      .number(tests.indexOf(seen.test()))
                      .bits(places);
                })
            .number(observation.looked()));
  }

  Optional<Observation> read() {
    return page.read()
        .map(
            note ->
                new Observation(
                    note.list(
                        in ->
                            new Sighting(
                                in.count(),
                                in.text(),
                                in.number(),
                                in.list(Unpacker::text),
                                watch.tests().get(in.count()),
                                tests(in.bits()))),
                    note.count()));
  }

  private BitSet tests(BitSet places) {
    BitSet tests = new BitSet();
    places.stream().map(watch.tests()::get).forEach(tests::set);
    return tests;
  }
}
