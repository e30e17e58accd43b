package dev.mutate.runner.judging;

import dev.mutate.model.Progress;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.RelationIds;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds every relation that kills a mutant, and whether a test does too. A verdict needs only the
 * first kill, so this runs the rest: each relation by itself, and the tests as one part.
 */
final class Census {
  private final Bench bench;
  private final Reference reference;
  private final Trials trials;

  Census(Bench bench, Reference reference, Trials trials) {
    this.bench = bench;
    this.reference = reference;
    this.trials = trials;
  }

  /**
   * Brings the history's parts up to date.
   *
   * @param onlyKillers whether to pass over the relations that were never the first to kill
   */
  void take(List<MutantProbe> mutants, boolean onlyKillers, Progress progress)
      throws InterruptedException {
    List<MutantProbe> killed =
        mutants.stream().filter(each -> bench.ledger().killer(each.mutant()).isPresent()).toList();
    Set<String> killers =
        killed.stream()
            .flatMap(each -> bench.ledger().killer(each.mutant()).stream())
            .collect(Collectors.toSet());
    List<Unit> relations =
        bench.recording().units().stream()
            .filter(
                unit -> RelationIds.has(unit.id()) && (!onlyKillers || killers.contains(unit.id())))
            .toList();
    if (!relations.isEmpty() && !killed.isEmpty()) {
      progress.phase("Counting each relation's kills", killed.size());
      bench.forEach(
          killed,
          (job, probe) -> {
            count(job, probe, relations);
            progress.advance(1);
          });
    }
  }

  private void count(Job job, MutantProbe probe, List<Unit> relations) throws InterruptedException {
    String id = probe.mutant().id();
    String killer = bench.ledger().killer(probe.mutant()).orElseThrow();
    List<Unit> able =
        (probe.isWoven() ? trials.tests(probe) : bench.recording().units())
            .stream().filter(unit -> !bench.trust().isQuarantined(unit)).toList();
    for (Unit relation : relations) {
      String key = Credits.key(id, relation.id());
      if (able.contains(relation) && !relation.id().equals(killer)) {
        settle(job, probe, key, List.of(relation));
      } else {
        bench.clerk().dropPart(key);
      }
    }
    List<Unit> tests = able.stream().filter(unit -> !RelationIds.has(unit.id())).toList();
    if (RelationIds.has(killer) && !tests.isEmpty()) {
      settle(job, probe, Credits.keyOfTests(id), tests);
    } else {
      bench.clerk().dropPart(Credits.keyOfTests(id));
    }
  }

  private void settle(Job job, MutantProbe probe, String key, List<Unit> units)
      throws InterruptedException {
    if (bench.clerk().precedents().ofPart(key, units).isEmpty()) {
      bench.clerk().putPart(key, probe, units, run(job, probe, units));
    }
  }

  private Outcome run(Job job, MutantProbe probe, List<Unit> units) throws InterruptedException {
    if (probe.isWoven()) {
      Trial trial = trials.of(job, probe, units);
      Optional<Trial.Kill> kill = trial.run(unit -> false);
      if (kill.isPresent() || !trial.needsSuite()) {
        return kill.map(Trial.Kill::outcome).orElse(Outcome.PASSED);
      }
    }
    // Some test needs those before it, which need not infect the mutant.
    boolean areTests = !RelationIds.has(units.get(0).id());
    return reference.run(
        job,
        probe,
        areTests
            ? bench.recording().units().stream()
                .filter(unit -> !RelationIds.has(unit.id()))
                .toList()
            : units);
  }
}
