package dev.mutate.runner.judging;

import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.OneTimeCode;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Forks;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds out whether a failure came from the mutant. The test must pass with the mutant off and then
 * fail again with it on. One failure and one pass is also what a flaky test looks like, or a test
 * that tidied up after the mutant before.
 *
 * @param mayReset whether the mutant may keep old static state from being cleared
 */
record Examination(Bench bench, Job job, int probe, boolean mayReset) {

  /** The outcome of a second run that a control vouches for; empty if no control would pass. */
  Optional<Outcome> repeat(Unit suspect, Outcome failure) throws InterruptedException {
    Trust trust = bench.trust();
    if (bench.recording().oneTimeCode().has(probe)) {
      return repeatOneTimeCode(suspect, failure);
    }
    if (!trust.passesWarm(job, suspect)) {
      return repeatOnFreshState(suspect, failure);
    }
    Outcome again = runMutated(trust.knownContext(suspect), Request.Loader.WARM, failure);
    return again.passed() ? Optional.of(again) : crossCheck(suspect, again);
  }

  /**
   * Checks a failure that came right after a control on the long-lived state. That state holds what
   * the test's own last run left, which the suite would not, and which is harmless only while the
   * code clears it.
   */
  Optional<Outcome> crossCheck(Unit suspect, Outcome failure) throws InterruptedException {
    if (!mayReset || !suspect.usesStaticState()) {
      return Optional.of(failure);
    }
    List<Unit> context = bench.trust().knownContext(suspect);
    Outcome fresh =
        job.run(
            bench
                .orders()
                .units(context, List.of(probe), Request.Loader.NEW_SCRATCH, Orders.Wait.SHORT));
    // The very same failure cannot be the new loader's doing, so it needs no control of its own.
    return fresh.equals(failure) ? Optional.of(failure) : repeatOnFreshState(suspect, failure);
  }

  /**
   * Each run here makes the state anew. A second failure and a control that passes show that the
   * test needs no others, so the search for those waits until one of the two is missing.
   */
  private Optional<Outcome> repeatOneTimeCode(Unit suspect, Outcome failure)
      throws InterruptedException {
    if (!bench.trust().hasFoundContext(suspect)) {
      List<Unit> units = withThoseBefore(suspect, List.of(suspect));
      Outcome again = runMutated(units, Request.Loader.NEW_SCRATCH, failure);
      if (!again.passed() && bench.trust().passesOnFreshState(job, units)) {
        return Optional.of(again);
      }
    }
    return repeatOnFreshState(suspect, failure);
  }

  /** An earlier heir may set right what the mutant made, as it would in the suite. */
  private List<Unit> withThoseBefore(Unit suspect, List<Unit> context) {
    Stream<Unit> heirs =
        bench.recording().oneTimeCode().heirs(probe).stream()
            .filter(unit -> unit.index() < suspect.index());
    return Stream.concat(Stream.concat(stateMakers(suspect), heirs), context.stream()).toList();
  }

  private Optional<Outcome> repeatOnFreshState(Unit suspect, Outcome failure)
      throws InterruptedException {
    Trust trust = bench.trust();
    List<Unit> context = trust.context(job, suspect);
    if (context.isEmpty()) {
      return Optional.empty();
    }
    List<Unit> units = withThoseBefore(suspect, context);
    Outcome again = runMutated(units, Request.Loader.NEW_SCRATCH, failure);
    if (again.passed() || trust.passesOnFreshState(job, units)) {
      return Optional.of(again);
    }
    // Something is wrong that a new loader does not reset.
    job.retire();
    return Optional.empty();
  }

  /**
   * The tests before the suspect that shape the state which it meets in the suite: those that ran
   * the mutant's one-time code, and the quick ones of its own class that meet any state.
   */
  private Stream<Unit> stateMakers(Unit suspect) {
    Recording recording = bench.recording();
    Forks forks = bench.pool().forks();
    Stream<Unit> neighbours =
        recording.unitsAt(suspect.classId()).stream()
            .filter(unit -> !unit.isSlow() && !recording.spread().isIsolated(unit.index()));
    OneTimeCode once = recording.oneTimeCode();
    Stream<Unit> makers =
        once.makers(probe).stream()
            .filter(unit -> !(unit.isSlow() && once.onlyInitializes(unit, probe)));
    return Stream.concat(makers, neighbours)
        .filter(unit -> unit.index() < suspect.index())
        .filter(unit -> forks.of(unit.id()) == forks.of(suspect.id()));
  }

  private Outcome runMutated(List<Unit> units, Request.Loader loader, Outcome failure)
      throws InterruptedException {
    return job.repeat(
        failure,
        () -> job.run(bench.orders().units(units, List.of(probe), loader, Orders.Wait.FULL)));
  }
}
