package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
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
  /**
   * Tries a group on its quick tests first, since two survivors often fail together.
   *
   * @return whether it failed, and was put back without the cause
   */
  boolean screen(List<MutantProbe> group) throws InterruptedException {
    List<Unit> quick = bench.reaching(group).stream().filter(unit -> !unit.isSlow()).toList();
    Outcome outcome = quick.isEmpty() ? Outcome.PASSED : run(quick, group);
    Optional<Unit> failed = bench.recording().unitsAt(outcome.id()).stream().findFirst();
    return !outcome.passed() && failed.isPresent() && assign(group, failed.get());
  }

  /** Returns whether it found the cause and put the group back. */
  boolean assign(List<MutantProbe> all, Unit failed) throws InterruptedException {
    // The search below then mostly ends among those that the failed test reaches.
    Map<Boolean, List<MutantProbe>> byReach =
        all.stream()
            .collect(
                Collectors.partitioningBy(
                    each ->
                        bench.recording().coverage().reaching(each.number()).get(failed.index())));
    List<MutantProbe> near = requireNonNull(byReach.get(true));
    List<MutantProbe> group =
        Stream.concat(near.stream(), requireNonNull(byReach.get(false)).stream()).toList();
    List<Unit> units = reproduce(group, failed);
    if (units.isEmpty()) {
      return false;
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
      groups.putBack(group.stream().filter(each -> !each.equals(culprit)).toList());
    } else {
      groups.keepApart(culprit, group.subList(0, passing));
      groups.putBack(group);
    }
    return true;
  }

  /** The fewest units, of a few choices, that fail with the group on and pass with it off. */
  private List<Unit> reproduce(List<MutantProbe> group, Unit failed) throws InterruptedException {
    List<Unit> itsClass = bench.recording().unitsAt(failed.classId());
    List<Unit> withWriters =
        Stream.concat(
                bench.reaching(group).stream().filter(unit -> unit.index() < failed.index()),
                itsClass.stream())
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
            .units(units, Groups.probes(mutants), Request.Loader.NEW_SCRATCH, Orders.Wait.SHORT));
  }
}
