package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Tolerance;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** Finds the tolerance that an equation needs. */
final class Rounding {
  private static final double ULP = Math.ulp(1.0);
  private static final double LOOSEST = 1e-7;
  private static final double MARGIN = 3;

  private Rounding() {}

  /**
   * A relative one if that is tight, since it also holds near zero. Empty if the equation is false.
   */
  static Optional<Tolerance> of(Term value, List<Term> sum, List<Row> rows) {
    double relative = needed(value, sum, rows, Double.MIN_NORMAL);
    double mixed = needed(value, sum, rows, 1);
    if (relative <= Math.min(LOOSEST, 4 * mixed)) {
      return Optional.of(Tolerance.relative(relative));
    }
    return mixed <= LOOSEST ? Optional.of(new Tolerance(mixed, mixed)) : Optional.empty();
  }

  /**
   * Near a pole or a zero, errors have a long tail, and fresh inputs will exceed the worst seen.
   */
  private static double needed(Term value, List<Term> sum, List<Row> rows, double leastScale) {
    double[] errors =
        rows.stream()
            .mapToDouble(row -> Math.max(ULP, error(value, sum, row, leastScale)))
            .sorted()
            .toArray();
    double worst = errors[errors.length - 1];
    double tail = worst / errors[errors.length - 1 - errors.length / 100];
    double needed = MARGIN * worst * tail * tail;
    return Double.isFinite(needed)
        ? BigDecimal.valueOf(needed).round(new MathContext(1, RoundingMode.UP)).doubleValue()
        : Double.POSITIVE_INFINITY;
  }

  private static double error(Term value, List<Term> sum, Row row, double leastScale) {
    double left = value.real(row);
    double right = 0;
    double scale = Math.max(leastScale, Math.abs(left));
    for (Term term : sum) {
      right += term.real(row);
      scale = Math.max(scale, Math.abs(term.real(row)));
    }
    if (Double.isFinite(left) && Double.isFinite(right)) {
      return Math.abs(left - right) / scale;
    }
    return Double.compare(left, right) == 0 ? 0 : Double.POSITIVE_INFINITY;
  }
}
