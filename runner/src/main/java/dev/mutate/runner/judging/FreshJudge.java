package dev.mutate.runner.judging;

import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Outcome;
import dev.mutate.runner.workers.WorkerException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Judges one mutant in fresh JVMs, where only a flaky test or the machine can mislead. */
final class FreshJudge {
  /** A mutant can make tests fail at random, so that the same one never fails twice. */
  private static final int MOST_ROUNDS = 3;

  private final Bench bench;
  private final AtomicBoolean hasControlled = new AtomicBoolean();

  FreshJudge(Bench bench) {
    this.bench = bench;
  }

  /**
   * Runs the mutant until an outcome can be believed.
   *
   * @param attempt runs the tests with the mutant, in a JVM of their own
   */
  Outcome judge(Job job, Job.Attempt attempt) throws InterruptedException {
    Outcome outcome = attempt.run();
    for (int round = 1; !outcome.passed(); round++) {
      if (outcome.message().contains("java.lang.VerifyError")
          || outcome.message().contains("java.lang.ClassFormatError")) {
        throw new WorkerException("The JVM refused the mutated class: " + outcome.message());
      }
      Outcome failure = outcome;
      control(job, failure);
      outcome = job.repeat(failure, attempt);
      boolean isSameFailure = outcome.id().equals(failure.id());
      if (!outcome.passed()
          && (isSameFailure || round >= MOST_ROUNDS)
          && !bench.ledger().leftOut().has(outcome.id())) {
        return outcome;
      }
      Optional<Unit> failed = bench.recording().unitAt(failure.id());
      if (failed.isPresent()) {
        bench.trust().investigate(job, failed.get());
      }
    }
    return outcome;
  }

  /**
   * Makes sure that the tests still pass without a mutant. The suite runs once more before the
   * first kill, and whenever a test that could be flaky fails by itself.
   */
  private void control(Job job, Outcome failure) throws InterruptedException {
    boolean isInDoubt = !hasControlled.getAndSet(true);
    Unit unit = bench.recording().unitAt(failure.id()).orElse(null);
    if (unit != null && unit.isUnsteady()) {
      bench.trust().vet(job, unit);
      isInDoubt |=
          !bench.trust().isQuarantined(unit)
              && !bench.trust().passes(job, List.of(unit), Request.Loader.NEW_SCRATCH);
    }
    if (isInDoubt) {
      Outcome inSuite =
          job.runFresh(bench.orders().fresh(bench.recording().units(), List.of(), event -> {}));
      if (!inSuite.passed()) {
        bench.trust().quarantine(inSuite, 1, 2);
      }
    }
  }
}
