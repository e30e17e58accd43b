package dev.mutate.metamorphic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A double of a range, which shrinks to fewer digits and a smaller magnitude. jqwik's own have a
 * fixed number of decimals, and so never get near zero or use a double's last bits.
 */
final class Real implements Shrinkable<Double> {
  /** With the last bits clear, a small multiple of a sample is exact. */
  private static final long KEPT_BITS = -1L << 4;

  private static final double LEAST_USUAL = 1e-12;
  private static final int ONE_TINY_IN = 8;

  private final double number;
  private final double min;
  private final double max;

  private Real(double number, double min, double max) {
    this.number = number;
    this.min = min;
    this.max = max;
  }

  static Shrinkable<Double> draw(double min, double max, Random random) {
    double share = random.nextDouble();
    double even = min * (1 - share) + max * share;
    double value = random.nextBoolean() ? even : byMagnitude(even, min, max, random);
    double cut = Double.longBitsToDouble(Double.doubleToLongBits(value) & KEPT_BITS);
    return new Real(Math.min(max, Math.max(min, cut)), min, max);
  }

  /** On the side of zero that another value is on, with each order of magnitude as likely. */
  private static double byMagnitude(double side, double min, double max, Random random) {
    double most = Math.abs(side < 0 ? min : max);
    double nearest = Math.max(0, side < 0 ? -max : min);
    double floor =
        random.nextInt(ONE_TINY_IN) == 0 ? Double.MIN_NORMAL : LEAST_USUAL * Math.min(1, most);
    double low = StrictMath.log(Math.max(Double.MIN_NORMAL, Math.max(nearest, floor)));
    double high = StrictMath.log(Math.max(Double.MIN_NORMAL, most));
    return Math.copySign(StrictMath.exp(low + (high - low) * random.nextDouble()), side);
  }

  @Override
  public Double value() {
    return number;
  }

  @Override
  public Stream<Shrinkable<Double>> shrink() {
    BigDecimal decimal = BigDecimal.valueOf(number);
    DoubleStream rounded =
        IntStream.range(1, decimal.precision())
            .boxed()
            .flatMapToDouble(
                digits ->
                    Stream.of(RoundingMode.DOWN, RoundingMode.UP)
                        .mapToDouble(
                            mode -> decimal.round(new MathContext(digits, mode)).doubleValue()));
    DoubleStream plain =
        DoubleStream.of(
            0, 1, -1, min, max, Math.rint(number / 2), Math.rint(number) - Math.signum(number));
    return DoubleStream.concat(plain, rounded)
        .filter(value -> min <= value && value <= max)
        .distinct()
        .mapToObj(value -> new Real(value, min, max));
  }

  /** Digits count first, then magnitude, in the order of a positive double's bits. */
  @Override
  public ShrinkingDistance distance() {
    BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
    return ShrinkingDistance.of(
        decimal.precision() + (decimal.scale() > 0 ? 1L : 0L),
        Double.doubleToLongBits(Math.abs(number)) >>> 24);
  }
}
