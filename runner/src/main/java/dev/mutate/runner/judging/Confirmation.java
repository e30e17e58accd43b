package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Progress;
import dev.mutate.model.Settings;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Confirms survivors in fresh JVMs, where a test can kill a mutant that it never reaches, through
 * state that another test left. Many survivors are on at once. A pass confirms only those that were
 * infected as in the recording, since one survivor can hide another. A failure is narrowed down,
 * and settled with one mutant alone.
 */
final class Confirmation {
  private static final Duration WORTH_A_NOTE = Duration.ofMinutes(1);

  private final Bench bench;
  private final Settings.Confirmation extent;

  /** The units that each survivor must pass, where that is less than the whole suite. */
  private final Map<MutantProbe, BitSet> owed = new ConcurrentHashMap<>();

  private final Progress progress;
  private final FreshJudge fresh;

  Confirmation(Bench bench, Settings.Confirmation extent, Progress progress) {
    this.bench = bench;
    this.progress = progress;
    this.extent = extent;
    fresh = new FreshJudge(bench);
  }

  /** Says that a survivor has passed the whole suite before, other than these units. */
  void limit(MutantProbe survivor, BitSet units) {
    owed.put(survivor, units);
  }

  /**
   * Settles these survivors, but gives back those that a new class loader failed to confirm.
   *
   * @param confirmedBefore the mutants that passed the whole suite in an earlier run
   */
  List<MutantProbe> confirm(List<MutantProbe> all, Set<MutantProbe> confirmedBefore)
      throws InterruptedException {
    if (all.isEmpty()) {
      return all;
    }
    progress.phase("Confirming survivors", all.size());
    Map<Boolean, List<MutantProbe>> byLoader =
        all.stream()
            .collect(
                Collectors.partitioningBy(
                    each ->
                        extent == Settings.Confirmation.SUITE
                            && confirmedBefore.contains(each)
                            && bench.recording().staysInProject(each.number())));
    Reconfirmation again =
        new Reconfirmation(requireNonNull(byLoader.get(true)), bench, this::units, progress);
    List<MutantProbe> survivors = requireNonNull(byLoader.get(false));
    boolean isWholeSuite = units(survivors).size() == bench.recording().units().size();
    Groups groups = new Groups(bench.recording().coverage(), survivors);
    List<Job> jobs = bench.pool().jobs();
    Duration least =
        bench
            .recording()
            .suiteTime()
            .multipliedBy((groups.estimate() + jobs.size() - 1) / jobs.size());
    if (isWholeSuite && least.compareTo(WORTH_A_NOTE) > 0) {
      progress.note(
          "Confirming survivors takes at least "
              + least.toMinutes()
              + " min. --confirm reaching is quicker, but can miss a kill by a test that never reaches the mutant.");
    }
    Crew.Task<List<MutantProbe>> inFreshJvm = (job, group) -> confirm(job, group, groups);
    Crew.work(
        jobs,
        jobs,
        (job, turn) -> {
          // The long runs first, so that the short ones fill the time beside them.
          groups.work(job, again.left().isEmpty(), bench.ledger(), inFreshJvm);
          again.work(job);
        });
    return again.left();
  }

  private void confirm(Job job, List<MutantProbe> group, Groups groups)
      throws InterruptedException {
    List<Unit> units = units(group);
    boolean isWholeSuite = units.size() == bench.recording().units().size();
    if (group.size() == 1 && isWholeSuite) {
      judgeAlone(job, group.get(0));
      progress.advance(1);
      return;
    }
    Infections seen = new Infections(bench);
    Outcome outcome = job.runFresh(bench.orders().fresh(units, Groups.probes(group), seen));

    List<MutantProbe> shown = outcome.passed() ? seen.confirmedAmong(group) : List.of();
    if (!shown.isEmpty()) {
      bench.clerk().putConfirmed(shown, group, extent);
      progress.advance(shown.size());
      groups.putBack(group.stream().filter(each -> !shown.contains(each)).toList());
    } else if (group.size() == 1) {
      // Some tests fail when others are missing, so only the whole suite can kill.
      judgeAlone(job, group.get(0));
      progress.advance(1);
    } else if (outcome.passed() || !blame(job, group, outcome, groups)) {
      group.forEach(owed::remove);
      groups.putBackAsGroup(group.subList(0, group.size() / 2));
      groups.putBackAsGroup(group.subList(group.size() / 2, group.size()));
    }
  }

  /**
   * Looks for the cause of a failure with few tests, in the long-lived worker, which is far cheaper
   * than halving the group in fresh JVMs. It only steers; it gives no verdict.
   *
   * @return whether it found the cause and put the group back
   */
  private boolean blame(Job job, List<MutantProbe> group, Outcome failure, Groups groups)
      throws InterruptedException {
    Optional<Unit> failed = bench.recording().unitsAt(failure.id()).stream().findFirst();
    if (failed.isEmpty()) {
      return false;
    }
    List<Unit> units = reproduce(job, group, failed.get());
    if (units.isEmpty()) {
      bench.trust().investigate(job, failed.get());
      if (bench.ledger().leftOut().has(failure.id())) {
        groups.putBack(group);
      }
      return bench.ledger().leftOut().has(failure.id());
    }
    int passing = 0;
    int failing = group.size();
    while (failing - passing > 1) {
      int middle = (passing + failing) / 2;
      if (fails(job, units, group.subList(0, middle))) {
        failing = middle;
      } else {
        passing = middle;
      }
    }
    MutantProbe culprit = group.get(passing);
    if (passing == 0 || fails(job, units, List.of(culprit))) {
      groups.putBackAsGroup(List.of(culprit));
      groups.putBack(group.stream().filter(each -> !each.equals(culprit)).toList());
    } else {
      groups.keepApart(culprit, group.subList(0, passing));
      groups.putBack(group);
    }
    return true;
  }

  /** The fewest units, of a few choices, that fail with the group on and pass with it off. */
  private List<Unit> reproduce(Job job, List<MutantProbe> group, Unit failed)
      throws InterruptedException {
    List<Unit> itsClass = bench.recording().unitsAt(failed.classId());
    List<Unit> withWriters =
        Stream.concat(
                reaching(group).stream().filter(unit -> unit.index() < failed.index()),
                itsClass.stream())
            .toList();
    for (List<Unit> units : List.of(List.of(failed), itsClass, withWriters)) {
      if (fails(job, units, group) && !fails(job, units, List.of())) {
        return units;
      }
    }
    return List.of();
  }

  private boolean fails(Job job, List<Unit> units, List<MutantProbe> mutants)
      throws InterruptedException {
    return !job.run(
            bench
                .orders()
                .units(units, Groups.probes(mutants), Request.Loader.NEW_SCRATCH, Orders.Wait.FULL))
        .passed();
  }

  private void judgeAlone(Job job, MutantProbe survivor) throws InterruptedException {
    List<MutantProbe> alone = List.of(survivor);
    judgeAlone(
        job, survivor, () -> bench.clerk().putConfirmed(alone, alone, Settings.Confirmation.SUITE));
  }

  /** Settles one mutant by the whole suite in a fresh JVM, and enters a kill. */
  void judgeAlone(Job job, MutantProbe probe, Runnable ifPassed) throws InterruptedException {
    Outcome outcome =
        fresh.judge(
            job,
            () ->
                job.runFresh(
                    bench
                        .orders()
                        .fresh(bench.recording().units(), List.of(probe.number()), event -> {})));
    if (outcome.passed()) {
      ifPassed.run();
    } else {
      bench.clerk().putKill(probe, outcome);
    }
  }

  private List<Unit> units(List<MutantProbe> group) {
    if (extent == Settings.Confirmation.REACHING) {
      return reaching(group);
    }
    BitSet all = new BitSet();
    all.set(0, bench.recording().units().size());
    BitSet units = new BitSet();
    group.forEach(each -> units.or(owed.getOrDefault(each, all)));
    return bench.recording().units(units);
  }

  private List<Unit> reaching(List<MutantProbe> group) {
    BitSet units = new BitSet();
    group.forEach(each -> units.or(bench.recording().coverage().reaching(each.number())));
    return bench.recording().units(units);
  }
}
