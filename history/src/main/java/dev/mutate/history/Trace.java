package dev.mutate.history;

import java.time.Duration;
import java.util.BitSet;
import java.util.Set;

/**
 * What one unit of the suite does without a mutant, with the set-up around it.
 *
 * @param unseen those of its inputs that another run of it may rely on without a sign: its
 *     declarations, and work that was done once
 * @param changedIn the generation in which it last ran with changed inputs or did something else
 * @param recordedIn the generation in which it last ran
 */
public record Trace(
    Test test,
    Cost cost,
    Slots slots,
    Effects effects,
    BitSet inputs,
    BitSet unseen,
    int changedIn,
    int recordedIn) {
  /**
   * Which unit it is. The id is empty for discovery and the time between classes.
   *
   * @param classId the id of the outermost container around it, or its own
   */
  public record Test(String id, String name, String classId, String className) {}

  /**
   * What it costs.
   *
   * @param time in a warm JVM
   */
  public record Cost(Duration time, Duration longest, long steps) {}

  /**
   * The slots of probes, in rising order.
   *
   * @param once those that it hits another number of times when it runs again in the same JVM
   * @param made those where it did work that it then did not repeat
   * @param initial those among them where static initializers did all that work
   */
  @SuppressWarnings("ArrayRecordComponent") // Boxed, a large suite's hits would fill the heap.
  public record Slots(int[] hit, int[] once, int[] made, int[] initial) {}

  /**
   * The static fields, files and ports through which it can meet other tests.
   *
   * @param changed those among the used ones that it may change
   * @param jdkChanges what it leaves changed in the JDK
   */
  public record Effects(Set<String> used, Set<String> changed, Set<String> jdkChanges) {}

  public String id() {
    return test.id();
  }

  public Trace with(Slots other) {
    return new Trace(test, cost, other, effects, inputs, unseen, changedIn, recordedIn);
  }

  /** The same, as if it had run in a later generation, so that survivors must face it again. */
  public Trace renewedIn(int generation) {
    return new Trace(test, cost, slots, effects, inputs, unseen, changedIn, generation);
  }

  /** The same, known to be unchanged since an earlier generation. */
  public Trace unchangedSince(int generation) {
    return new Trace(test, cost, slots, effects, inputs, unseen, generation, recordedIn);
  }
}
