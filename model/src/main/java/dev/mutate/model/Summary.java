package dev.mutate.model;

import java.util.Collection;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/**
 * The counts behind a score.
 *
 * @param killed includes the mutants that timed out
 * @param equivalent the mutants that are set aside because no test could kill them
 */
public record Summary(
    int killed,
    int timedOut,
    int survived,
    int notCovered,
    int equivalent,
    int ignored,
    int errors,
    int pending,
    int executed,
    int reused) {

  /** Counts some or all of a run's mutants. */
  public static Summary of(Collection<JudgedMutant> mutants) {
    return new Summary(
        count(mutants, verdict -> verdict.status().isKill()),
        count(mutants, verdict -> verdict.status() == Status.TIMED_OUT),
        count(mutants, verdict -> verdict.status() == Status.SURVIVED),
        count(mutants, verdict -> verdict.status() == Status.NOT_COVERED),
        count(mutants, verdict -> verdict.status() == Status.EQUIVALENT),
        count(mutants, verdict -> verdict.status() == Status.IGNORED),
        count(mutants, verdict -> verdict.status() == Status.ERROR),
        count(mutants, verdict -> verdict.status() == Status.PENDING),
        count(mutants, Verdict::executed),
        count(mutants, Verdict::isReused));
  }

  private static int count(Collection<JudgedMutant> mutants, Predicate<Verdict> kind) {
    return (int) mutants.stream().map(JudgedMutant::verdict).filter(kind).count();
  }

  public int total() {
    return killed + survived + notCovered + equivalent;
  }

  public boolean complete() {
    return pending == 0;
  }

  /**
   * Killed / (total − equivalent), as a percentage with two decimals; empty if the divisor is 0.
   */
  public OptionalDouble score() {
    return killedOf(total() - equivalent);
  }

  /** The score with nothing set aside. */
  public OptionalDouble strictScore() {
    return killedOf(total());
  }

  /** The score of the code that tests reach. */
  public OptionalDouble coveredScore() {
    return killedOf(total() - equivalent - notCovered);
  }

  private OptionalDouble killedOf(int divisor) {
    return divisor == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(Math.round(10_000.0 * killed / divisor) / 100.0);
  }
}
