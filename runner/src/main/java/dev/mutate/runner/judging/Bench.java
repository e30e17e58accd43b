package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.WorkerException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/**
 * What the judges of one module share.
 *
 * @param pool the workers
 */
record Bench(
    Pool pool, Recording recording, Orders orders, Trust trust, Ledger ledger, Clerk clerk) {
  static Bench of(Pool pool, Recording recording, Ledger ledger, Clerk clerk, Duration timeout) {
    Orders orders = new Orders(recording, ledger.leftOut(), clerk.trails(), timeout);
    return new Bench(
        pool, recording, orders, new Trust(recording, orders, ledger.leftOut()), ledger, clerk);
  }

  /** These units, without the ones that are in quarantine. */
  List<Unit> trusted(BitSet units) {
    return recording.units(units).stream().filter(unit -> !trust.isQuarantined(unit)).toList();
  }

  /** Does a task for each mutant. Where a worker cannot be had, that mutant ends as an error. */
  void forEach(Collection<MutantProbe> items, Crew.Task<MutantProbe> task)
      throws InterruptedException {
    Crew.work(
        pool.jobs(),
        items,
        (job, item) -> {
          try {
            task.run(job, item);
          } catch (WorkerException fault) {
            ledger.putError(item.mutant(), fault);
          }
        });
  }

  /** The units that reach any of these mutants. */
  List<Unit> reaching(List<MutantProbe> group) {
    BitSet units = new BitSet();
    group.forEach(each -> units.or(recording.coverage().reaching(each.number())));
    return recording.units(units);
  }
}
