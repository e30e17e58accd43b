package dev.mutate.runner.judging;

import dev.mutate.model.Progress;
import dev.mutate.model.Settings;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import dev.mutate.runner.workers.WorkerException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Confirms survivors in fresh JVMs, where a test can kill a mutant that it never reaches, through
 * state that another test left. Many survivors are on at once. A pass confirms only those that were
 * infected as in the recording, since one survivor can hide another. A failure is narrowed down,
 * and settled with one mutant alone.
 */
final class Confirmation {
  private static final Duration WORTH_A_NOTE = Duration.ofMinutes(1);

  private static final Duration WORTH_A_SCREENING = Duration.ofSeconds(2);

  private final Bench bench;
  private final Settings.Confirmation extent;
  private final Shortcuts shortcuts;
  private final Progress progress;
  private final FreshJudge fresh;

  Confirmation(Bench bench, Shortcuts shortcuts, Settings.Confirmation extent, Progress progress) {
    this.bench = bench;
    this.progress = progress;
    this.extent = extent;
    fresh = new FreshJudge(bench);
    this.shortcuts = shortcuts;
  }

  /**
   * Settles these survivors.
   *
   * @param confirmedBefore the mutants that passed the whole suite in an earlier run
   */
  void confirm(List<MutantProbe> all, Set<MutantProbe> confirmedBefore)
      throws InterruptedException {
    if (all.isEmpty()) {
      return;
    }
    progress.phase("Confirming survivors", all.size());
    if (extent == Settings.Confirmation.SUITE) {
      all.forEach(each -> shortcuts.findFor(each, confirmedBefore.contains(each)));
    }
    // The long runs first. Others join them where they can, and fill the time beside the last.
    List<MutantProbe> survivors =
        all.stream().sorted(Comparator.comparing(shortcuts::fitsLoader)).toList();
    Groups groups = new Groups(shortcuts, survivors);
    Duration planned = plannedTime(groups.estimate());
    if (extent == Settings.Confirmation.SUITE && planned.compareTo(WORTH_A_NOTE) > 0) {
      progress.note(
          "Confirming survivors takes about "
              + planned.toMinutes()
              + " min, and several times that where many fail together."
              + " --confirm reaching is quicker, but can miss a kill by a test that never reaches the mutant.");
    }
    Forecast forecast = new Forecast(progress, System::nanoTime, all.size(), planned);
    List<Job> jobs = bench.pool().jobs();
    Crew.work(jobs, jobs, (job, turn) -> work(job, groups, forecast));
  }

  /** A fresh JVM repeats the work that a long-lived one has behind it. */
  private Duration plannedTime(List<List<MutantProbe>> groups) {
    Recording recording = bench.recording();
    double coldness =
        (double) recording.suiteTime().toNanos() / Math.max(1, time(recording.units()).toNanos());
    DoubleSummaryStatistics nanos =
        groups.stream()
            .mapToDouble(group -> time(units(group)).toNanos() * (fitsLoader(group) ? 1 : coldness))
            .summaryStatistics();
    return Duration.ofNanos(
        Math.round(Math.max(nanos.getMax(), nanos.getSum() / bench.pool().jobs().size())));
  }

  private boolean fitsLoader(List<MutantProbe> group) {
    return group.stream().allMatch(shortcuts::fitsLoader);
  }

  /** Takes groups until none is left. One whose worker cannot be had ends in errors. */
  private void work(Job job, Groups groups, Forecast forecast) throws InterruptedException {
    for (List<MutantProbe> group = groups.take(); !group.isEmpty(); group = groups.take()) {
      try {
        confirm(job, screened(job, group, groups), groups);
      } catch (WorkerException fault) {
        group.forEach(each -> bench.ledger().putError(each.mutant(), fault));
      } finally {
        groups.done(group);
      }
      forecast.update(groups.open(), () -> plannedTime(groups.estimate()));
    }
  }

  private List<MutantProbe> screened(Job job, List<MutantProbe> group, Groups groups)
      throws InterruptedException {
    return group.size() > 1 && time(units(group)).compareTo(WORTH_A_SCREENING) > 0
        ? new Blame(bench, groups, job).screen(group)
        : group;
  }

  private void confirm(Job job, List<MutantProbe> group, Groups groups)
      throws InterruptedException {
    List<Unit> units = units(group);
    boolean isInLoader = fitsLoader(group);
    boolean isShort = isInLoader || units.size() < bench.recording().units().size();
    if (group.size() == 1 && !isShort) {
      judgeAlone(job, group.get(0));
      return;
    }

    Infections seen = new Infections(bench, shortcuts::infecting);
    List<Integer> probes = Groups.probes(group);
    Outcome outcome =
        isInLoader
            ? job.run(bench.orders().inNewLoader(units, probes, seen))
            : job.runFresh(bench.orders().fresh(units, probes, seen));
    Trail trail = bench.clerk().trails().last(group.get(0).number()).orElseThrow();
    List<MutantProbe> strays =
        isShort && outcome.passed() ? shortcuts.widenForStrays(group, trail) : List.of();
    List<MutantProbe> shown =
        outcome.passed()
            ? seen.confirmedAmong(group).stream().filter(each -> !strays.contains(each)).toList()
            : List.of();
    if (!shown.isEmpty()) {
      bench.clerk().putConfirmed(shown, group, extent);
    }
    if (!shown.isEmpty() || !strays.isEmpty()) {
      groups.putBack(group.stream().filter(each -> !shown.contains(each)).toList());
    } else if (group.size() == 1) {
      // Some tests fail when others are missing, so only the whole suite can kill.
      judgeAlone(job, group.get(0));
    } else {
      narrow(job, group, outcome, isInLoader, groups);
    }
  }

  private static Duration time(List<Unit> units) {
    return units.stream().map(Unit::time).reduce(Duration.ZERO, Duration::plus);
  }

  /** After a run that confirmed none of a group. */
  private void narrow(
      Job job, List<MutantProbe> group, Outcome outcome, boolean wasInLoader, Groups groups)
      throws InterruptedException {
    Optional<Unit> failed =
        bench.recording().unitAt(outcome.id()).filter(unit -> !outcome.passed());
    if (failed.isPresent() && new Blame(bench, groups, job).assign(group, failed.get())) {
      return;
    }
    if (wasInLoader && !outcome.passed()) {
      shortcuts.distrustLoader();
      groups.putBack(group);
      return;
    }
    if (failed.isPresent()) {
      bench.trust().investigate(job, failed.get());
      if (bench.ledger().leftOut().has(outcome.id())) {
        groups.putBack(group);
        return;
      }
    }
    shortcuts.revoke(group);
    groups.putBackAsGroup(group.subList(0, group.size() / 2));
    groups.putBackAsGroup(group.subList(group.size() / 2, group.size()));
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
      return bench.reaching(group);
    }
    BitSet units = new BitSet();
    group.forEach(each -> units.or(shortcuts.units(each)));
    return bench.recording().units(units);
  }
}
