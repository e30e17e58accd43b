package dev.mutate.runner.explaining;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.runner.judging.Court;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Overlay;
import dev.mutate.survivors.watch.Watch;
import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs some tests once more, without a mutant, to see the values in the watched methods. This comes
 * after the verdicts and has no part in them.
 */
public final class Lookout {
  private static final Duration LEAST_BUDGET = Duration.ofSeconds(2);
  private static final int PARTS_OF_SUITE = 5;
  private static final long NANOS_FOR_A_WATCHED_STEP = 100;

  /** A test may take longer than foreseen, but all together not by more than this. */
  private static final int MOST_BUDGETS = 3;

  private final Court court;
  private final Recording recording;
  private final Scratch scratch;

  public Lookout(Court court, Recording recording, Scratch scratch) {
    this.court = court;
    this.recording = recording;
    this.scratch = scratch;
  }

  /** An observation for each of the watches. */
  Map<Routine, Observation> observe(List<Watch> watches, Subject subject)
      throws IOException, InterruptedException {
    Duration budget =
        Collections.max(List.of(LEAST_BUDGET, recording.suiteTime().dividedBy(PARTS_OF_SUITE)));
    Overlay overlay = Overlay.of(watches, subject::classFile, Subject.PROBE_CLASS);
    BitSet chosen = choose(watches, budget);
    Sightings sightings = new Sightings(overlay, recording, chosen);
    if (!chosen.isEmpty()) {
      court.look(
          recording.units(chosen),
          subject.archive(overlay.classes(), scratch),
          budget.multipliedBy(MOST_BUDGETS).plus(recording.warmUp().time()),
          sightings);
    }
    return watches.stream().collect(Collectors.toMap(Watch::method, sightings::of));
  }

  /** First the cheapest test for each hint, then the others from the cheapest on. */
  private BitSet choose(List<Watch> watches, Duration budget) {
    Comparator<Unit> byCost = Comparator.comparing(Lookout::cost);
    Stream<Unit> needed =
        watches.stream()
            .flatMap(watch -> watch.needs().stream())
            .flatMap(tests -> recording.units(tests).stream().min(byCost).stream());
    Stream<Unit> all =
        watches.stream()
            .flatMap(watch -> watch.tests().stream())
            .distinct()
            .map(recording.units()::get);
    BitSet chosen = new BitSet();
    Duration left = budget;
    for (Unit unit : Stream.concat(needed.sorted(byCost), all.sorted(byCost)).distinct().toList()) {
      if (cost(unit).compareTo(left) <= 0) {
        chosen.set(unit.index());
        left = left.minus(cost(unit));
      }
    }
    return chosen;
  }

  private static Duration cost(Unit unit) {
    return unit.time().plusNanos(unit.steps() * NANOS_FOR_A_WATCHED_STEP);
  }
}
