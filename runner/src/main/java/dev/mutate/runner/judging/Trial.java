package dev.mutate.runner.judging;

import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One woven mutant before its tests, in a long-lived worker. */
final class Trial {
  private static final int MOST_PUT_OFF = 2;

  private final Bench bench;
  private final Job job;
  private final List<Integer> mutant;
  private final boolean needsFreshState;

  private final Map<Unit, Outcome> putOff = new LinkedHashMap<>();
  private final Set<Unit> passed = new HashSet<>();
  private boolean hasFreshState;
  private boolean needsSuite;

  /** A failure that is believed to come from the mutant. */
  record Kill(Unit unit, Outcome outcome) {}

  Trial(Bench bench, Job job, int probe) {
    this.bench = bench;
    this.job = job;
    mutant = List.of(probe);
    needsFreshState = bench.recording().coverage().needsFreshState(probe);
  }

  /** Whether some test could not be judged here, so that only the suite in a fresh JVM can tell. */
  boolean needsSuite() {
    return needsSuite;
  }

  /**
   * Tries a steady test that has killed before, with its control run first. A pass and then a
   * failure is as good as a failure, a pass and a failure, and where the guess is right, one run
   * cheaper.
   */
  Optional<Kill> tryProvenKiller(Unit unit) throws InterruptedException {
    if (needsFreshState
        || unit.isUnsteady()
        || bench.trust().isQuarantined(unit)
        || !bench.trust().knownContext(unit).equals(List.of(unit))
        || !job.run(
                bench
                    .orders()
                    .units(List.of(unit), List.of(), Request.Loader.WARM, Orders.Wait.FULL))
            .passed()) {
      return Optional.empty();
    }
    Outcome outcome = runBatch(List.of(unit));
    if (outcome.passed()) {
      passed.add(unit);
    } else if (outcome.isTimeout()) {
      putOff.put(unit, outcome);
    }
    return outcome.kind() == Outcome.Kind.FAILED
        ? Optional.of(new Kill(unit, outcome))
        : Optional.empty();
  }

  /**
   * Runs the units in this order up to the first kill. Tests that outlast a short wait are put off
   * to the end, since a timeout is slow to prove and another test often just fails.
   */
  Optional<Kill> run(List<Unit> units) throws InterruptedException {
    Optional<Kill> kill = runInGrowingBatches(units);
    if (kill.isPresent() || putOff.isEmpty()) {
      return kill;
    }

    for (Map.Entry<Unit, Outcome> hung : putOff.entrySet()) {
      kill = examine(hung.getKey(), hung.getValue());
      if (kill.isPresent()) {
        return kill;
      }
    }
    return Optional.empty();
  }

  private Optional<Kill> runInGrowingBatches(List<Unit> units) throws InterruptedException {
    Deque<Unit> left = new ArrayDeque<>(units);
    left.removeIf(unit -> passed.contains(unit) || putOff.containsKey(unit));
    long allowance = 0;
    while (!left.isEmpty()) {
      List<Unit> batch = takeBatch(left, allowance);
      allowance = 3 * batch.stream().mapToLong(Killers::cost).sum();
      Outcome outcome = batch.isEmpty() ? Outcome.PASSED : runBatch(batch);
      if (!outcome.passed()) {
        List<Unit> failed = bench.recording().unitsAt(outcome.id());
        Unit suspect = batch.stream().filter(failed::contains).findFirst().orElse(batch.get(0));
        boolean canWait = outcome.isTimeout() && putOff.size() < MOST_PUT_OFF;
        if (canWait) {
          putOff.put(suspect, outcome);
        }
        Optional<Kill> kill = canWait ? Optional.empty() : examine(suspect, outcome);
        if (kill.isPresent()) {
          return kill;
        }
        // The worker turned the mutant off at the failure, so the rest of the batch said nothing.
        batch.stream().filter(unit -> !unit.equals(suspect)).forEach(left::push);
        hasFreshState = false;
        allowance = 0;
      }
    }
    return Optional.empty();
  }

  private List<Unit> takeBatch(Deque<Unit> left, long allowance) {
    List<Unit> batch = new ArrayList<>();
    long cost = 0;
    while (!left.isEmpty()
        && (batch.isEmpty() || cost + Killers.cost(left.element()) <= allowance)) {
      Unit unit = left.remove();
      if (bench.trust().isQuarantined(unit)) {
        continue;
      }
      if (bench.trust().knownContext(unit).isEmpty()) {
        needsSuite = true;
      } else {
        batch.add(unit);
        cost += Killers.cost(unit);
      }
    }
    return batch;
  }

  private Outcome runBatch(List<Unit> batch) throws InterruptedException {
    Request.Loader loader = Request.Loader.WARM;
    if (needsFreshState) {
      loader = hasFreshState && !job.isCold() ? Request.Loader.SCRATCH : Request.Loader.NEW_SCRATCH;
      hasFreshState = true;
    }
    List<Unit> withContexts =
        batch.stream()
            .flatMap(unit -> bench.trust().knownContext(unit).stream())
            .distinct()
            .sorted(Comparator.comparing(Unit::index))
            .toList();
    return job.run(bench.orders().units(withContexts, mutant, loader, Orders.Wait.SHORT));
  }

  private Optional<Kill> examine(Unit suspect, Outcome failure) throws InterruptedException {

    Optional<Outcome> believed = needsFreshState ? Optional.empty() : examineWarm(suspect, failure);
    if (believed.isEmpty()) {
      believed = examineFresh(suspect, failure);
    }
    if (believed.isPresent()) {
      bench.trust().vet(job, suspect);
    }
    return believed
        .filter(outcome -> !bench.ledger().leftOut().has(outcome.id()))
        .map(outcome -> new Kill(suspect, outcome));
  }

  /**
   * The test must pass with the mutant off, and then fail again with it on: one failure and one
   * pass is also what a flaky test looks like, or a test that tidied up after the mutant before.
   */
  private Optional<Outcome> examineWarm(Unit suspect, Outcome failure) throws InterruptedException {
    List<Unit> context = bench.trust().knownContext(suspect);
    if (!job.run(bench.orders().units(context, List.of(), Request.Loader.WARM, Orders.Wait.FULL))
        .passed()) {
      // This mutant or an earlier one may have left static state wrong.
      job.run(
          bench.orders().units(List.of(), List.of(), Request.Loader.NEW_WARM, Orders.Wait.FULL));
      return Optional.empty();
    }

    return Optional.of(repeat(context, Request.Loader.WARM, failure))
        .filter(outcome -> !outcome.passed());
  }

  /** The same on fresh static state, with whatever the test needs around it. */
  private Optional<Outcome> examineFresh(Unit suspect, Outcome failure)
      throws InterruptedException {
    List<Unit> context = bench.trust().context(job, suspect);
    if (!context.isEmpty()) {
      Outcome again = repeat(context, Request.Loader.NEW_SCRATCH, failure);
      if (!again.passed() && bench.trust().control(job, context).passed()) {
        return Optional.of(again);
      }
      if (!again.passed()) {
        job.retire();
        needsSuite = true;
      }
    }
    needsSuite |= context.isEmpty();
    if (suspect.isUnsteady() || needsSuite || failure.kind() == Outcome.Kind.FAILED) {
      bench.trust().investigate(job, suspect);
    }
    return Optional.empty();
  }

  /**
   * A loaded machine can explain a clock timeout, so that one is repeated with no other test on.
   */
  private Outcome repeat(List<Unit> context, Request.Loader loader, Outcome failure)
      throws InterruptedException {
    Job.Attempt attempt =
        () -> job.run(bench.orders().units(context, mutant, loader, Orders.Wait.FULL));
    return failure.kind() == Outcome.Kind.HUNG ? job.alone(attempt) : attempt.run();
  }
}
