package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Spread;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Where less than the whole suite in a fresh JVM confirms a survivor as well. A shortcut can only
 * confirm: whatever else comes of it, the survivor loses it. Any thread may call this.
 */
final class Shortcuts {
  private final Case module;
  private final Recording recording;
  private final Dependencies dependencies;

  /** The units that each survivor has yet to pass, where it has passed the others before. */
  private final Map<MutantProbe, BitSet> owed = new ConcurrentHashMap<>();

  /** The units in which a survivor's trial saw it infected, and those that it led to new state. */
  private record Seen(BitSet infecting, BitSet strays) {}

  /** Of the trials in this run. */
  private final Map<MutantProbe, Seen> trials = new ConcurrentHashMap<>();

  /**
   * What confirms a survivor.
   *
   * @param settled the slow, isolated units, in which the suite would only repeat its trial, or
   *     that are blind to it
   * @param strays the units that it is known to lead to new state
   */
  private record Plan(Spread.Range range, BitSet units, BitSet settled, BitSet strays) {}

  private final Map<MutantProbe, Plan> plans = new ConcurrentHashMap<>();

  /** Those that passed the suite in an earlier run, and whose tests leave nothing outside. */
  private final Set<MutantProbe> proven = ConcurrentHashMap.newKeySet();

  /** The slow units, which run only where a plan calls for them. */
  private final BitSet dispensable = new BitSet();

  /** A suite that fails in a new loader would do so for every group. */
  private volatile boolean isLoaderUnfit;

  Shortcuts(Case module) {
    this.module = module;
    recording = module.recording();
    dependencies = module.dependencies();
    recording.units().stream()
        .filter(unit -> unit.isSlow() && !recording.changesJdk(unit))
        .forEach(unit -> dispensable.set(unit.index()));
  }

  void limit(MutantProbe survivor, BitSet units) {
    owed.put(survivor, units);
  }

  /** Says that a survivor has passed, in these runs, every unit that infects it. */
  void noteTrial(MutantProbe survivor, List<Trail> runs) {
    Seen seen = new Seen(new BitSet(), new BitSet());
    for (Trail run : runs) {
      seen.infecting().or(unitsAt(run.infected()));
      seen.strays().or(strayed(run));
    }
    trials.put(survivor, seen);
  }

  private Seen trial(MutantProbe survivor) {
    return trials.getOrDefault(survivor, new Seen(new BitSet(), new BitSet()));
  }

  private BitSet unitsAt(Set<String> ids) {
    BitSet units = new BitSet();
    ids.forEach(id -> recording.unitsAt(id).forEach(unit -> units.set(unit.index())));
    return units;
  }

  void findFor(MutantProbe survivor, boolean wasConfirmed) {
    plan(survivor, trial(survivor).strays());
    if (wasConfirmed && recording.staysWithItsTests(survivor.number())) {
      proven.add(survivor);
    }
  }

  private void plan(MutantProbe survivor, BitSet strays) {
    BitSet sources = recording.coverage().infecting(survivor.number());
    BitSet settled = new BitSet();
    if (recording.oneTimeCode().has(survivor.number())) {
      MethodDigest method = dependencies.codebase().methodOf(survivor.mutant()).method();
      sources.or(recording.dependingOn(dependencies.number(method)));
    } else if (!recording.leavesJdkChanged()) {
      dispensable.stream().filter(recording.spread()::isIsolated).forEach(settled::set);
      settled.and(trial(survivor).infecting());
      settled.andNot(strays);
    }
    settled.or(module.blindTo(survivor));
    plans.remove(survivor);
    if (!recording.coverage().isReachedOutsideTests(survivor.number())) {
      recording
          .spread()
          .from(sources, strays)
          .ifPresent(
              range ->
                  plans.put(survivor, new Plan(range, units(range, settled), settled, strays)));
    }
  }

  /**
   * The quick units that follow run too, in case state has a way that the range does not know. They
   * come in whole classes, whose tear-down may check what their tests did together.
   */
  private BitSet units(Spread.Range range, BitSet settled) {
    BitSet needed = (BitSet) range.units().clone();
    needed.andNot(settled);
    BitSet later = new BitSet();
    later.set(Math.max(0, range.units().nextSetBit(0)), recording.units().size());
    BitSet units =
        recording.wholeClasses(recording.spread().withSuppliers(recording.wholeClasses(later)));
    units.andNot(dispensable);
    units.or(recording.spread().withSuppliers(needed));
    return units;
  }

  /** Whether a new class loader in the long-lived worker does for a fresh JVM. */
  boolean fitsLoader(MutantProbe survivor) {
    Plan plan = plans.get(survivor);
    return !isLoaderUnfit
        && (proven.contains(survivor)
            || (plan != null
                && !plan.range().isOpen()
                && recording.staysInProject(survivor.number())));
  }

  /** The units that must be seen to infect a survivor when it is confirmed. */
  BitSet infecting(MutantProbe survivor) {
    BitSet infecting = recording.coverage().infecting(survivor.number());
    Optional.ofNullable(plans.get(survivor)).map(Plan::settled).ifPresent(infecting::andNot);
    return infecting;
  }

  /** The units that it must pass. */
  BitSet units(MutantProbe survivor) {
    BitSet units = new BitSet();
    units.set(0, recording.units().size());
    Optional.ofNullable(plans.get(survivor)).map(Plan::units).ifPresent(units::and);
    units.and(owed.getOrDefault(survivor, units));
    return units;
  }

  /** Returns those that this run shows to need more than they had planned for them. */
  List<MutantProbe> widenForStrays(List<MutantProbe> group, Trail run) {
    BitSet strays = strayed(run);
    BitSet changingJdk = unitsAt(run.changingJdk());
    List<MutantProbe> widened = new ArrayList<>();
    for (MutantProbe each : group) {
      Plan plan = plans.get(each);
      boolean fitted = fitsLoader(each);
      BitSet units = units(each);
      if (changingJdk.intersects(plan == null ? infecting(each) : plan.range().units())) {
        revoke(List.of(each));
      } else if (plan != null && plan.range().units().intersects(strays)) {
        BitSet own = (BitSet) strays.clone();
        own.and(plan.range().units());
        own.or(plan.strays());
        plan(each, own);
      }
      if (fitted != fitsLoader(each) || !units.equals(units(each))) {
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
      plans.remove(each);
      proven.remove(each);
    }
  }

  void distrustLoader() {
    isLoaderUnfit = true;
  }
}
