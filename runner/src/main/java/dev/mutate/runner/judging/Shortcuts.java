package dev.mutate.runner.judging;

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

  /** The units that each survivor has yet to pass, where it has passed the others before. */
  private final Map<MutantProbe, BitSet> owed = new ConcurrentHashMap<>();

  /** See {@link Recording#containing}. */
  private final Map<MutantProbe, BitSet> contained = new ConcurrentHashMap<>();

  /** Those that passed the suite in an earlier run, and whose tests leave nothing outside. */
  private final Set<MutantProbe> proven = ConcurrentHashMap.newKeySet();

  /** The slow units that no other can need. */
  private final BitSet dispensable = new BitSet();

  /** A suite that fails in a new loader would do so for every group. */
  private volatile boolean isLoaderUnfit;

  Shortcuts(Recording recording) {
    this.recording = recording;
    recording.units().stream()
        .filter(unit -> unit.isSlow() && !recording.changesJdk(unit))
        .forEach(unit -> dispensable.set(unit.index()));
  }

  void limit(MutantProbe survivor, BitSet units) {
    owed.put(survivor, units);
  }

  void findFor(MutantProbe survivor, boolean wasConfirmed) {
    recording.containing(survivor.number()).ifPresent(units -> contained.put(survivor, units));
    if (wasConfirmed && recording.staysInProject(survivor.number())) {
      proven.add(survivor);
    }
  }

  /** Whether a new class loader in the long-lived worker does for a fresh JVM. */
  boolean fitsLoader(MutantProbe survivor) {
    return !isLoaderUnfit
        && (proven.contains(survivor)
            || (contained.containsKey(survivor) && recording.staysInProject(survivor.number())));
  }

  List<Unit> units(List<MutantProbe> group) {
    BitSet units = new BitSet();
    for (MutantProbe each : group) {
      BitSet own = new BitSet();
      own.set(0, recording.units().size());
      BitSet near = contained.get(each);
      if (near != null) {
        own.andNot(dispensable);
        own.or(near);
      }
      own.and(owed.getOrDefault(each, own));
      units.or(own);
    }
    return recording.units(units);
  }

  /** Takes their shortcuts from those that led a test further than the recording did. */
  List<MutantProbe> revokeStrays(List<MutantProbe> group, Trail trail) {
    BitSet strayed = new BitSet();
    trail
        .strayMethods()
        .forEach(
            (id, methods) ->
                recording.unitsAt(id).stream()
                    .filter(
                        unit ->
                            methods.stream()
                                .anyMatch(method -> recording.spread().isWidenedBy(method, unit)))
                    .forEach(unit -> strayed.set(unit.index())));
    trail
        .changingJdk()
        .forEach(id -> recording.unitsAt(id).forEach(unit -> strayed.set(unit.index())));
    List<MutantProbe> strays =
        group.stream()
            .filter(each -> contained.getOrDefault(each, new BitSet()).intersects(strayed))
            .toList();
    strays.forEach(contained::remove);
    return strays;
  }

  void revoke(List<MutantProbe> group) {
    for (MutantProbe each : group) {
      owed.remove(each);
      contained.remove(each);
      proven.remove(each);
    }
  }

  void distrustLoader() {
    isLoaderUnfit = true;
  }
}
