package dev.mutate.equivalence.values;

/**
 * Whole numbers from {@code low} to {@code high}, without overflow. A bound of {@link #NONE}, or
 * its opposite, is no bound; any two bounds can be added in a {@code long}.
 */
public record Range(long low, long high) {
  public static final long NONE = 1L << 61;
  public static final Range ALL = new Range(-NONE, NONE);

  public Range {
    low = low <= -NONE ? -NONE : Math.min(low, NONE - 1);
    high = high >= NONE ? NONE : Math.max(high, 1 - NONE);
  }

  public static Range of(long value) {
    return new Range(value, value);
  }

  public static Range from(long low) {
    return new Range(low, NONE);
  }

  public static Range upTo(long high) {
    return new Range(-NONE, high);
  }

  /** The sum of two upper bounds. */
  static long add(long first, long second) {
    return first >= NONE || second >= NONE
        ? NONE
        : Math.max(1 - NONE, Math.min(first + second, NONE));
  }

  public boolean isConstant() {
    return low == high;
  }

  public boolean is(long value) {
    return low == value && high == value;
  }

  public boolean isBounded() {
    return low > -NONE && high < NONE;
  }

  public boolean isWithin(Range other) {
    return low >= other.low && high <= other.high;
  }

  public Range union(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  Range negated() {
    return new Range(-high, -low);
  }

  Range plus(Range other) {
    return new Range(-add(-low, -other.low), add(high, other.high));
  }

  Range times(Range other) {
    if (!isWithin(Domain.INT.range()) || !other.isWithin(Domain.INT.range())) {
      return ALL;
    }
    return of(low * other.low)
        .union(of(low * other.high))
        .union(of(high * other.low))
        .union(of(high * other.high));
  }
}
