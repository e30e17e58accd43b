package dev.mutate.runner.judging;

import dev.mutate.model.Progress;
import dev.mutate.model.Settings;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Confirms once more, against changed tests, the survivors that a fresh JVM has confirmed before.
 * Where their tests leave state only in the project's classes, a new class loader will do. It can
 * only confirm: whatever it cannot, {@link Confirmation} settles.
 */
final class Reconfirmation {
  private final Bench bench;
  private final Function<List<MutantProbe>, List<Unit>> unitsOfGroup;
  private final Progress progress;
  private final Groups groups;
  private final Set<MutantProbe> left;

  /** A suite that fails in a new loader would do so for every group. */
  private volatile boolean hasFailed;

  Reconfirmation(
      List<MutantProbe> survivors,
      Bench bench,
      Function<List<MutantProbe>, List<Unit>> unitsOfGroup,
      Progress progress) {
    this.bench = bench;
    this.unitsOfGroup = unitsOfGroup;
    this.progress = progress;
    groups = new Groups(bench.recording().coverage(), survivors);
    left = Collections.synchronizedSet(new LinkedHashSet<>(survivors));
  }

  void work(Job job) throws InterruptedException {
    groups.work(job, true, bench.ledger(), this::confirm);
  }

  /** Those that it did not confirm. */
  List<MutantProbe> left() {
    return List.copyOf(left);
  }

  private void confirm(Job job, List<MutantProbe> group) throws InterruptedException {
    Infections seen = new Infections(bench);
    if (hasFailed
        || !job.run(
                bench.orders().inNewLoader(unitsOfGroup.apply(group), Groups.probes(group), seen))
            .passed()) {
      hasFailed = true;
      return;
    }
    List<MutantProbe> shown = seen.confirmedAmong(group);
    if (!shown.isEmpty()) {
      bench.clerk().putConfirmed(shown, group, Settings.Confirmation.SUITE);
      shown.forEach(left::remove);
      progress.advance(shown.size());
      groups.putBack(group.stream().filter(left::contains).toList());
    }
  }
}
