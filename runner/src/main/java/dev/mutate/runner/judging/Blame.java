package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for the cause of a group's failure with few tests, in the long-lived worker, which is far
 * cheaper than halving the group in fresh JVMs. It only steers; it gives no verdict.
 */
record Blame(Bench bench, Groups groups, Job job) {
  /** A failure repeats no more of a screening than this many units. */
  private static final int PORTION = 200;

  /**
   * Tries a group on its quick tests, since two survivors often fail together. It puts back each
   * cause of a failure, and returns the rest.
   */
  List<MutantProbe> screen(List<MutantProbe> all) throws InterruptedException {
    List<MutantProbe> group = new ArrayList<>(all);
    List<Unit> quick = bench.reaching(all).stream().filter(unit -> !unit.isSlow()).toList();
    for (int from = 0; from < quick.size(); ) {
      int to = Math.min(quick.size(), from + PORTION);
      Outcome outcome = group.size() > 1 ? run(quick.subList(from, to), group) : Outcome.PASSED;
      Unit failed = outcome.passed() ? null : bench.recording().unitAt(outcome.id()).orElse(null);
      Optional<MutantProbe> cause =
          failed == null ? Optional.empty() : putBackCause(group, failed, quick.subList(from, to));
      cause.ifPresent(group::remove);
      from = cause.isPresent() ? Math.max(from, quick.indexOf(failed)) : to;
    }
    return group;
  }

  /** Returns whether it found the cause and put the group back. */
  boolean assign(List<MutantProbe> group, Unit failed) throws InterruptedException {
    Optional<MutantProbe> cause = putBackCause(group, failed, bench.reaching(group));
    cause.ifPresent(
        culprit -> groups.putBack(group.stream().filter(each -> !each.equals(culprit)).toList()));
    return cause.isPresent();
  }

  /** It goes back alone, or never to meet those again with which it failed. */
  private Optional<MutantProbe> putBackCause(List<MutantProbe> all, Unit failed, List<Unit> ran)
      throws InterruptedException {
    // The search then mostly ends among those that the failed test reaches.
    Map<Boolean, List<MutantProbe>> byReach =
        all.stream()
            .collect(
                Collectors.partitioningBy(
                    each ->
                        bench.recording().coverage().reaching(each.number()).get(failed.index())));
    List<MutantProbe> near = requireNonNull(byReach.get(true));
    List<MutantProbe> group =
        Stream.concat(near.stream(), requireNonNull(byReach.get(false)).stream()).toList();
    List<Unit> units = reproduce(group, failed, ran);
    if (units.isEmpty()) {
      return Optional.empty();
    }
    int passing = 0;
    int failing =
        !near.isEmpty() && near.size() < group.size() && fails(units, near)
            ? near.size()
            : group.size();
    while (failing - passing > 1) {
      int middle = (passing + failing) / 2;
      if (fails(units, group.subList(0, middle))) {
        failing = middle;
      } else {
        passing = middle;
      }
    }
    MutantProbe culprit = group.get(passing);
    if (passing == 0 || fails(units, List.of(culprit))) {
      groups.putBackAsGroup(List.of(culprit));
    } else {
      groups.keepApart(culprit, group.subList(0, passing));
      groups.putBack(List.of(culprit));
    }
    return Optional.of(culprit);
  }

  /** The fewest units, of a few choices, that fail with the group on and pass with it off. */
  private List<Unit> reproduce(List<MutantProbe> group, Unit failed, List<Unit> ran)
      throws InterruptedException {
    List<Unit> itsClass = bench.recording().unitsAt(failed.classId());
    List<Unit> withWriters =
        Stream.concat(ran.stream().filter(unit -> unit.index() < failed.index()), itsClass.stream())
            .toList();
    for (List<Unit> units : List.of(List.of(failed), itsClass, withWriters)) {
      if (fails(units, group) && !fails(units, List.of())) {
        return units;
      }
    }
    return List.of();
  }

  private boolean fails(List<Unit> units, List<MutantProbe> mutants) throws InterruptedException {
    return !run(units, mutants).passed();
  }

  private Outcome run(List<Unit> units, List<MutantProbe> mutants) throws InterruptedException {
    return job.run(
        bench
            .orders()
            .units(
                units, Groups.probes(mutants), Request.Loader.NEW_SCRATCH, Orders.Wait.BY_COUNT));
  }
}
