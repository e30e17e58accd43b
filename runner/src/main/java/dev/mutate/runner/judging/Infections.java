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

/** Which units infected each mutant in a run with several of them on. */
final class Infections implements Consumer<Event> {
  private final Bench bench;
  private final Map<Integer, BitSet> units = new HashMap<>();

  Infections(Bench bench) {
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

  boolean areAsRecorded(MutantProbe mutant) {
    BitSet seen = units.get(mutant.number());
    BitSet missing = bench.recording().coverage().infecting(mutant.number());
    if (seen == null) {
      return false;
    }
    if (bench.recording().oneTimeCode().has(mutant.number())) {
      keepFirstGeneration(missing);
    }
    missing.andNot(seen);
    return bench.trusted(missing).isEmpty();
  }
}
