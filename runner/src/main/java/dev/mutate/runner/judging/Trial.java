package dev.mutate.runner.judging;

import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** One woven mutant before its tests, in a long-lived worker. It decides what runs next. */
final class Trial {
  private static final int MOST_PUT_OFF = 2;
  private static final int BATCH_GROWTH = 3;

  private final Bench bench;
  private final Job job;
  private final List<Integer> mutant;
  private final boolean needsFreshState;
  private final Examination examination;
  private final Deque<Unit> left;
  private final Map<Unit, Outcome> putOff = new LinkedHashMap<>();
  private Orders.Wait wait = Orders.Wait.SHORT;
  private boolean hasFreshState;
  private boolean needsSuite;

  /** A failure that is believed to come from the mutant. */
  record Kill(Unit unit, Outcome outcome) {}

  /**
   * Prepares a trial.
   *
   * @param units the tests to run, in this order
   */
  Trial(Examination examination, List<Unit> units) {
    this.examination = examination;
    bench = examination.bench();
    job = examination.job();
    mutant = List.of(examination.probe());
    needsFreshState = bench.recording().oneTimeCode().has(examination.probe());
    left = new ArrayDeque<>(units);
  }

  /** Whether some test could not be judged here, so that only the suite in a fresh JVM can tell. */
  boolean needsSuite() {
    return needsSuite;
  }

  /**
   * Runs the tests up to the first kill. Those that outlast a short wait are put off to the end,
   * since a timeout is slow to prove and another test often just fails.
   *
   * @param isLikelyKiller whether a test has killed a mutant near this one
   */
  Optional<Kill> run(Predicate<Unit> isLikelyKiller) throws InterruptedException {
    Optional<Kill> kill =
        !left.isEmpty() && isLikelyKiller.test(left.element())
            ? tryWithControlFirst(left.element())
            : Optional.empty();
    if (kill.isEmpty()) {
      kill = runInGrowingBatches();
    }
    for (Map.Entry<Unit, Outcome> late : putOff.entrySet()) {
      if (kill.isEmpty()) {
        kill = examine(late.getKey(), late.getValue());
      }
    }
    return kill;
  }

  /** A kill needs a pass and then a failure, so a right guess saves the failure before the pass. */
  private Optional<Kill> tryWithControlFirst(Unit unit) throws InterruptedException {
    List<Unit> alone = List.of(unit);
    if (needsFreshState
        || unit.isUnsteady()
        || !bench.trust().isRepeatableAlone(unit)
        || !bench.trust().passes(job, alone, Request.Loader.WARM)) {
      return Optional.empty();
    }
    left.remove();
    Outcome outcome = runBatch(alone);
    if (outcome.isTimeout()) {
      putOff.put(unit, outcome);
    } else if (outcome.kind() == Outcome.Kind.DIED) {
      left.push(unit);
    }
    return outcome.kind() == Outcome.Kind.FAILED
        ? conclude(unit, outcome, examination.crossCheck(unit, outcome))
        : Optional.empty();
  }

  private Optional<Kill> runInGrowingBatches() throws InterruptedException {
    long allowance = 0;
    while (!left.isEmpty()) {
      List<Unit> batch = takeBatch(allowance);
      allowance = BATCH_GROWTH * batch.stream().mapToLong(Killers::cost).sum();
      Outcome outcome = batch.isEmpty() ? Outcome.PASSED : runBatch(batch);
      if (!outcome.passed()) {
        Set<Unit> failed = Set.copyOf(bench.recording().unitsAt(outcome.id()));
        Unit suspect = batch.stream().filter(failed::contains).findFirst().orElse(batch.get(0));
        if (outcome.isTimeout() && wait == Orders.Wait.SHORT && putOff.size() < MOST_PUT_OFF) {
          putOff.put(suspect, outcome);
        } else {
          Optional<Kill> kill = examine(suspect, outcome);
          if (kill.isPresent()) {
            return kill;
          }
        }
        // The worker turned the mutant off at the failure, so the rest of the batch said nothing.
        batch.remove(suspect);
        Collections.reverse(batch);
        batch.forEach(left::push);
        hasFreshState = false;
        allowance = 0;
      }
    }
    return Optional.empty();
  }

  private List<Unit> takeBatch(long allowance) {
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
        batch.stream().flatMap(unit -> bench.trust().knownContext(unit).stream()).toList();
    return job.run(bench.orders().units(withContexts, mutant, loader, wait));
  }

  private Optional<Kill> examine(Unit suspect, Outcome failure) throws InterruptedException {
    return conclude(suspect, failure, examination.repeat(suspect, failure));
  }

  private Optional<Kill> conclude(Unit suspect, Outcome failure, Optional<Outcome> repeated)
      throws InterruptedException {
    if (repeated.isPresent() && !repeated.get().passed()) {
      bench.trust().vet(job, suspect);
      return repeated
          .filter(outcome -> !bench.ledger().leftOut().has(outcome.id()))
          .map(outcome -> new Kill(suspect, outcome));
    }
    if (repeated.isPresent() && failure.isTimeout()) {
      // The mutant is only slower.
      wait = Orders.Wait.FULL;
    } else {
      bench.trust().investigate(job, suspect);
      needsSuite |= repeated.isEmpty() && !bench.trust().isQuarantined(suspect);
    }
    return Optional.empty();
  }
}
