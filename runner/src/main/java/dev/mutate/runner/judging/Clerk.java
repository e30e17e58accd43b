package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.history.ModuleHistory;
import dev.mutate.history.Precedent;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Settings;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Refresh;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Enters each verdict in the ledger, and with what it depends on, in the history. */
final class Clerk {
  private final Ledger ledger;
  private final ModuleHistory history;
  private final Recording recording;
  private final Dependencies dependencies;
  private final Trails trails;
  private final Precedents precedents;
  private final Map<Mutant, Occasion> occasions = new ConcurrentHashMap<>();

  Clerk(Ledger ledger, ModuleHistory history, Recording recording, Dependencies dependencies) {
    this.ledger = ledger;
    this.history = history;
    this.recording = recording;
    this.dependencies = dependencies;
    trails = new Trails(recording, dependencies);
    precedents = new Precedents(history, recording, dependencies, ledger.leftOut());
    ledger.leftOut().tell(this::putQuarantine);
  }

  Trails trails() {
    return trails;
  }

  Precedents precedents() {
    return precedents;
  }

  /** Notes why a mutant is before the court again. The first reason is the one that is reported. */
  void reopen(Mutant mutant, Occasion occasion) {
    occasions.putIfAbsent(mutant, occasion);
  }

  /** Takes a verdict from the history. */
  void reuse(Mutant mutant, Precedent earlier, Verdict verdict) {
    if (!verdict.equals(earlier.verdict())) {
      history.save(
          new Precedent(
              earlier.mutant(),
              earlier.method(),
              verdict,
              earlier.killer(),
              earlier.basis(),
              earlier.generation(),
              earlier.confirmation(),
              earlier.inputs()));
    }
    ledger.put(
        mutant, verdict.on(occasions.getOrDefault(mutant, Occasion.REUSED)), earlier.killer());
  }

  /** Enters a verdict that is no kill, and that needs no confirming or has had all there is. */
  void put(MutantProbe probe, Verdict verdict) {
    save(probe, verdict, Settings.Confirmation.SUITE, inputsOfPass(probe));
    enter(probe, verdict, "");
  }

  /**
   * Enters a survivor of the long-lived worker.
   *
   * @param isFinal false if it is pending until it has been confirmed
   */
  void putUnconfirmed(MutantProbe probe, boolean isFinal) {
    save(probe, Verdict.UNCONFIRMED, Settings.Confirmation.NONE, inputsOfPass(probe));
    if (isFinal) {
      enter(probe, Verdict.UNCONFIRMED, "");
    }
  }

  /** Enters survivors whose last run was one that they all passed together. */
  void putConfirmed(
      List<MutantProbe> survivors, List<MutantProbe> group, Settings.Confirmation extent) {
    Map<MutantProbe, BitSet> known = new HashMap<>();
    group.forEach(
        probe ->
            known.put(
                probe, dependencies.renewed(precedents.of(probe.mutant()).orElseThrow().inputs())));
    BitSet shared =
        trails
            .last(survivors.get(0).number())
            .orElseThrow()
            .extrasBeyond(id -> inputsOfThoseInfected(known, id));
    Verdict verdict =
        extent == Settings.Confirmation.SUITE ? Verdict.SURVIVED : Verdict.UNCONFIRMED;
    for (MutantProbe probe : survivors) {
      BitSet own = requireNonNull(known.get(probe));
      own.or(shared);
      BitSet inputs = dependencies.closure(own);
      inputs.or(inputsOfPass(probe));
      save(probe, verdict, extent, inputs);
      enter(probe, verdict, "");
    }
  }

  /** A path that a mutant's own tests took under it needs no other mutant to explain it. */
  private BitSet inputsOfThoseInfected(Map<MutantProbe, BitSet> known, String id) {
    BitSet inputs = new BitSet();
    known.forEach(
        (probe, own) -> {
          BitSet infecting = recording.coverage().infecting(probe.number());
          if (recording.unitsAt(id).stream().anyMatch(unit -> infecting.get(unit.index()))) {
            inputs.or(own);
          }
        });
    return inputs;
  }

  /** Enters a kill, which was the mutant's last run. */
  void putKill(MutantProbe probe, Outcome outcome) {
    saveKill(probe.mutant().id(), probe, outcome);
    enter(probe, kill(outcome, outcome.message()), outcome.id());
  }

  /** Keeps how some units alone did, which was the mutant's last run. It changes no verdict. */
  void putPart(String key, MutantProbe probe, List<Unit> units, Outcome outcome) {
    if (outcome.passed()) {
      BitSet inputs = trails.takeExtras(probe.number());
      inputs.or(probe.isWoven() ? recording.inputs(units) : unseen());
      inputs.or(trails.strays());
      save(
          key,
          probe,
          Verdict.UNCONFIRMED,
          "",
          precedents.basisOfPart(units),
          Settings.Confirmation.NONE,
          inputs);
    } else {
      saveKill(key, probe, outcome);
    }
  }

  void dropPart(String key) {
    history.forget(key);
  }

  private static Verdict kill(Outcome outcome, String reason) {
    String test = outcome.name().isEmpty() ? "test discovery" : outcome.name();
    return outcome.isTimeout() ? Verdict.timedOut(test, reason) : Verdict.killed(test, reason);
  }

  private void saveKill(String key, MutantProbe probe, Outcome outcome) {
    BitSet inputs =
        trails
            .last(probe.number())
            .map(trail -> trail.inputsOfFailure(outcome))
            .orElseGet(this::unseen);
    trails.takeExtras(probe.number());
    inputs.or(trails.strays());
    save(
        key,
        probe,
        kill(outcome, dependencies.places().withoutPaths(outcome.message())),
        outcome.id(),
        precedents.basisOfKill(outcome.id()),
        Settings.Confirmation.SUITE,
        inputs);
  }

  private BitSet inputsOfPass(MutantProbe probe) {
    BitSet inputs = trails.takeExtras(probe.number());
    inputs.or(probe.isWoven() ? recording.inputs(precedents.reaching(probe)) : unseen());
    if (recording.coverage().isReachedOutsideTests(probe.number())) {
      inputs.or(recording.outside().inputs());
    }
    if (recording.coverage().isInfected(probe.number())) {
      inputs.or(trails.strays());
    }
    return inputs;
  }

  /** For a mutant that ran without probes. */
  private BitSet unseen() {
    BitSet inputs = dependencies.everything();
    inputs.or(recording.inputs(recording.units()));
    return inputs;
  }

  private void save(
      MutantProbe probe, Verdict verdict, Settings.Confirmation extent, BitSet inputs) {
    save(probe.mutant().id(), probe, verdict, "", precedents.basis(probe), extent, inputs);
  }

  private void save(
      String key,
      MutantProbe probe,
      Verdict verdict,
      String killer,
      long basis,
      Settings.Confirmation extent,
      BitSet inputs) {
    int method = dependencies.number(dependencies.codebase().methodOf(probe.mutant()).method());
    inputs.set(method);
    history.save(
        new Precedent(key, method, verdict, killer, basis, recording.generation(), extent, inputs));
  }

  private void enter(MutantProbe probe, Verdict verdict, String killer) {
    ledger.put(
        probe.mutant(), verdict.on(occasions.getOrDefault(probe.mutant(), Occasion.NEW)), killer);
  }

  private void putQuarantine(String id, LeftOutTest test) {
    List<Unit> units = recording.unitsAt(id);
    history.save(
        Refresh.absence(
            id, test, units.isEmpty() ? unseen() : recording.inputs(units), dependencies));
  }
}
