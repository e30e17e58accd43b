package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Event;
import dev.mutate.runner.recording.Hits;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Which units infected each mutant in a run with several of them on. */
final class Infections implements Consumer<Event> {
  private final Bench bench;
  private final Function<MutantProbe, BitSet> expected;
  private final Map<Integer, BitSet> units = new HashMap<>();

  /**
   * Starts to listen.
   *
   * @param expected the units that must infect a mutant in this run
   */
  Infections(Bench bench, Function<MutantProbe, BitSet> expected) {
    this.expected = expected;
    this.bench = bench;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Measured stretch) {
      List<Unit> charged = bench.recording().unitsAt(stretch.id());
      Hits.forEach(
          stretch,
          (slot, count) -> {
            if (Hits.isInfection(slot)) {
              BitSet infecting = units.computeIfAbsent(Hits.probe(slot), probe -> new BitSet());
              charged.forEach(unit -> infecting.set(unit.index()));
            }
          });
    }
  }

  /** Units that were recorded in different JVMs each did work that only the first of them does. */
  private void keepFirstGeneration(BitSet infecting) {
    Recording recording = bench.recording();
    List<Unit> all = recording.units(infecting);
    all.stream()
        .filter(
            unit -> recording.trace(unit).recordedIn() != recording.trace(all.get(0)).recordedIn())
        .forEach(unit -> infecting.clear(unit.index()));
  }

  /** The mutants of a group that its pass confirms: those that no other can be seen to hide. */
  List<MutantProbe> confirmedAmong(List<MutantProbe> group) {
    Map<MutantProbe, List<Unit>> strays = new HashMap<>();
    group.forEach(each -> strays.put(each, beyondRecording(each)));
    return group.stream()
        .filter(each -> areAsRecorded(each) && !mayBeMadeUpFor(each, strays))
        .toList();
  }

  private List<Unit> beyondRecording(MutantProbe mutant) {
    BitSet more = (BitSet) units.getOrDefault(mutant.number(), new BitSet()).clone();
    more.andNot(bench.recording().coverage().infecting(mutant.number()));
    return bench.recording().units(more);
  }

  /**
   * State that a mutant left can lead a later test to another survivor, which then spares that test
   * its failure: one guards too many paths, and the other lets everyone in.
   *
   * @param strays the units that infected each mutant here, but not in the recording
   */
  private boolean mayBeMadeUpFor(MutantProbe mutant, Map<MutantProbe, List<Unit>> strays) {
    return strays.entrySet().stream()
        .filter(other -> !other.getKey().equals(mutant))
        .flatMap(other -> other.getValue().stream())
        .anyMatch(unit -> mayLeaveStateFor(mutant, unit));
  }

  private boolean mayLeaveStateFor(MutantProbe mutant, Unit reader) {
    Recording recording = bench.recording();
    BitSet earlier = recording.coverage().infecting(mutant.number()).get(0, reader.index());
    return recording.oneTimeCode().has(mutant.number())
        ? !earlier.isEmpty() || recording.coverage().isReachedOutsideTests(mutant.number())
        : recording.writersFor(reader.id()).stream().anyMatch(unit -> earlier.get(unit.index()));
  }

  private boolean areAsRecorded(MutantProbe mutant) {
    BitSet seen = units.get(mutant.number());
    BitSet missing = expected.apply(mutant);
    if (seen == null) {
      return missing.isEmpty()
          && !bench.recording().coverage().isReachedOutsideTests(mutant.number());
    }
    if (bench.recording().oneTimeCode().has(mutant.number())) {
      keepFirstGeneration(missing);
    }
    missing.andNot(seen);
    return bench.trusted(missing).isEmpty();
  }
}
