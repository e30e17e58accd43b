package dev.mutate.history;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the whole suite does without a mutant.
 *
 * @param generation rises each time that tests are recorded
 * @param probes for each probe's number, a key of its mutant or method that outlives edits
 * @param outside discovery, and the time between classes
 * @param units in the suite's order
 * @param held the ports and file locks that tests keep for a JVM's life
 * @param inputs those that decide which tests there are
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SuiteTrace(
    int generation,
    long[] probes,
    Trace outside,
    List<Trace> units,
    Totals totals,
    Set<String> held,
    BitSet inputs) {
  /**
   * What the suite costs in a fresh JVM.
   *
   * @param warmUp the time for work that is done once in a JVM
   */
  public record Totals(Duration time, Duration warmUp, long warmUpSteps) {}

  /** The traces of the units, and of what is outside them. */
  public Stream<Trace> all() {
    return Stream.concat(Stream.of(outside), units.stream());
  }
}
