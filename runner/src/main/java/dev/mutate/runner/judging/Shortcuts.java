package dev.mutate.runner.judging;

import java.util.ArrayList;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.recording.Spread;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
/**
 * Where less than the whole suite in a fresh JVM confirms a survivor as well. A shortcut can only
 * confirm: whatever else comes of it, the survivor loses it. Any thread may call this.
 */
final class Shortcuts {
  private final Recording recording;
  private final Dependencies dependencies;

  /** The units that each survivor has yet to pass, where it has passed the others before. */
  private final Map<MutantProbe, BitSet> owed = new ConcurrentHashMap<>();

  /** The units that each survivor led to new state, if its trial was in this run. */
  private final Map<MutantProbe, BitSet> straysInTrial = new ConcurrentHashMap<>();

  private final Map<MutantProbe, Spread.Range> ranges = new ConcurrentHashMap<>();

  /** Those that passed the suite in an earlier run, and whose tests leave nothing outside. */
  private final Set<MutantProbe> proven = ConcurrentHashMap.newKeySet();

  /** The slow units that no other can need. */
  private final BitSet dispensable = new BitSet();

  /** A suite that fails in a new loader would do so for every group. */
  private volatile boolean isLoaderUnfit;

  Shortcuts(Recording recording, Dependencies dependencies) {
    this.recording = recording;
    this.dependencies = dependencies;
    recording.units().stream()
        .filter(unit -> unit.isSlow() && !recording.changesJdk(unit))
        .forEach(unit -> dispensable.set(unit.index()));
  }

  void limit(MutantProbe survivor, BitSet units) {
    owed.put(survivor, units);
  }

  /** Says that a survivor has passed, in these runs, every unit that infects it. */
  void noteTrial(MutantProbe survivor, List<Trail> runs) {
    BitSet strays = new BitSet();
    runs.forEach(run -> strays.or(strayed(run)));
    straysInTrial.put(survivor, strays);
  }

  void findFor(MutantProbe survivor, boolean wasConfirmed) {
    findRange(survivor, straysInTrial.getOrDefault(survivor, new BitSet()));
    if (wasConfirmed && recording.staysInProject(survivor.number())) {
      proven.add(survivor);
    }
  }

  private void findRange(MutantProbe survivor, BitSet strays) {
    BitSet sources = recording.coverage().infecting(survivor.number());
    if (recording.oneTimeCode().has(survivor.number())) {
      MethodDigest method = dependencies.codebase().methodOf(survivor.mutant()).method();
      sources.or(recording.dependingOn(dependencies.number(method)));
    }
    ranges.remove(survivor);
    if (!recording.coverage().isReachedOutsideTests(survivor.number())) {
      recording.spread().from(sources, strays).ifPresent(range -> ranges.put(survivor, range));
    }
  }

  /** Whether a new class loader in the long-lived worker does for a fresh JVM. */
  boolean fitsLoader(MutantProbe survivor) {
    Spread.Range range = ranges.get(survivor);
    return !isLoaderUnfit
        && (proven.contains(survivor)
            || (range != null && !range.isOpen() && recording.staysInProject(survivor.number())));
  }

  /** The infecting units, but for the slow, isolated ones: the suite would only repeat the trial. */
  BitSet infectingInSuite(MutantProbe survivor) {
    BitSet infecting = recording.coverage().infecting(survivor.number());
    infecting.andNot(settledByTrial(survivor));
    return infecting;
  }

  private BitSet settledByTrial(MutantProbe survivor) {
    BitSet settled = new BitSet();
    BitSet strays = straysInTrial.get(survivor);
    if (strays != null
        && ranges.containsKey(survivor)
        && !recording.oneTimeCode().has(survivor.number())) {
      dispensable.stream().filter(recording.spread()::isIsolated).forEach(settled::set);
      settled.andNot(strays);
    }
    return settled;
  }

  List<Unit> units(List<MutantProbe> group) {
    BitSet units = new BitSet();
    for (MutantProbe each : group) {
      BitSet own = new BitSet();
      own.set(0, recording.units().size());
      Spread.Range range = ranges.get(each);
      if (range != null) {
        own.andNot(dispensable);
        own.or(range.units());
        own.andNot(settledByTrial(each));
      }
      own.and(owed.getOrDefault(each, own));
      units.or(own);
    }
    return recording.units(units);
  }

  /** Widens the range of those that led a test further than it goes, and returns them. */
  List<MutantProbe> widenForStrays(List<MutantProbe> group, Trail run) {
    BitSet strays = strayed(run);
    BitSet changingJdk = new BitSet();
    run.changingJdk()
        .forEach(id -> recording.unitsAt(id).forEach(unit -> changingJdk.set(unit.index())));
    List<MutantProbe> widened = new ArrayList<>();
    for (MutantProbe each : group) {
      Spread.Range range = ranges.get(each);
      if (range != null && range.units().intersects(changingJdk)) {
        ranges.remove(each);
        widened.add(each);
      } else if (range != null && !range.isOpen() && range.units().intersects(strays)) {
        findRange(each, strays);
        widened.add(each);
      }
    }
    return widened;
  }

  private BitSet strayed(Trail run) {
    BitSet strayed = new BitSet();
    run.strayMethods()
        .forEach(
            (id, methods) ->
                recording.unitsAt(id).stream()
                    .filter(
                        unit ->
                            methods.stream()
                                .anyMatch(method -> recording.spread().isWidenedBy(method, unit)))
                    .forEach(unit -> strayed.set(unit.index())));
    return strayed;
  }

  void revoke(List<MutantProbe> group) {
    for (MutantProbe each : group) {
      owed.remove(each);
      ranges.remove(each);
      proven.remove(each);
    }
  }

  void distrustLoader() {
    isLoaderUnfit = true;
  }
}
