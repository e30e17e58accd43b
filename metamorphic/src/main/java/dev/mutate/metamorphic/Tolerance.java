package dev.mutate.metamorphic;

/**
 * How far two numbers may differ: by either bound. NaN is close only to NaN, and an infinity only
 * to itself.
 *
 * @param relative a share of the larger magnitude
 */
public record Tolerance(double absolute, double relative) {
  public Tolerance {
    if (!(absolute >= 0 && relative >= 0)) {
      throw new IllegalArgumentException(
          "A tolerance is 0 or more, not " + Math.min(absolute, relative) + ".");
    }
  }

  public static Tolerance absolute(double difference) {
    return new Tolerance(difference, 0);
  }

  public static Tolerance relative(double share) {
    return new Tolerance(0, share);
  }

  public boolean accepts(double one, double other) {
    return acceptsSum(one, other);
  }

  /** Whether a value is close to a sum. Terms may cancel, so the largest of all sets the scale. */
  public boolean acceptsSum(double value, double... terms) {
    double sum = 0;
    double scale = Math.abs(value);
    for (double term : terms) {
      sum += term;
      scale = Math.max(scale, Math.abs(term));
    }
    if (!Double.isFinite(value) || !Double.isFinite(sum)) {
      return Double.compare(value, sum) == 0;
    }
    return Math.abs(value - sum) <= Math.max(absolute, relative * scale);
  }
}
