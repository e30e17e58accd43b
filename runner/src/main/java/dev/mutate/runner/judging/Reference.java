package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Mutant;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Event;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Outcome;
import dev.mutate.runner.workers.WorkerException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/**
 * The slow way to a verdict: one mutant written into its class, a fresh JVM, the whole suite. It
 * has one probe, for reach, and ends loops by the clock alone.
 */
final class Reference {
  private final Bench bench;
  private final Subject subject;
  private final Scratch scratch;
  private final FreshJudge fresh;

  Reference(Bench bench, Subject subject, Scratch scratch) {
    this.bench = bench;
    this.subject = subject;
    this.scratch = scratch;
    fresh = new FreshJudge(bench);
  }

  void judge(Job job, MutantProbe probe) throws InterruptedException {
    AtomicBoolean isReached = new AtomicBoolean();
    Outcome outcome = run(job, probe, bench.recording().units(), isReached);
    if (outcome.passed()) {
      bench.clerk().put(probe, isReached.get() ? Verdict.SURVIVED : Verdict.NOT_COVERED);
    } else {
      bench.clerk().putKill(probe, outcome);
    }
  }

  /** How these units alone do. */
  Outcome run(Job job, MutantProbe probe, List<Unit> units) throws InterruptedException {
    return run(job, probe, units, new AtomicBoolean());
  }

  private Outcome run(Job job, MutantProbe probe, List<Unit> units, AtomicBoolean isReached)
      throws InterruptedException {
    Consumer<Event> observer =
        event -> {
          if (event instanceof Event.NotInstalled missed) {
            throw new WorkerException(
                missed.className() + " ran without its mutant: " + missed.cause());
          }
          if (event instanceof Event.Measured measured && measured.hits().length > 0) {
            isReached.set(true);
          }
        };
    return fresh.judge(
        job,
        () -> {
          isReached.set(false);
          return runOnce(job, probe, bench.orders().reference(units, observer));
        });
  }

  /** One run, whose outcome nothing has checked. */
  Outcome runOnce(Job job, MutantProbe probe, Order order) throws InterruptedException {
    Archive archive = write(probe.mutant());
    try {
      return job.runFresh(order, archive);
    } finally {
      Scratch.delete(requireNonNull(archive.file().getParent()));
    }
  }

  private Archive write(Mutant mutant) {
    try {
      return subject.alone(mutant, scratch);
    } catch (IOException | MethodTooLargeException | ClassTooLargeException failure) {
      throw new WorkerException("Cannot write the mutated class: " + failure.getMessage(), failure);
    }
  }
}
