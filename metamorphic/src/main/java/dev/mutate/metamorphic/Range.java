package dev.mutate.metamorphic;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The numbers that a parameter accepts, from a minimum to a maximum, both included. */
public final class Range<T extends Number> {
  private static final int DRAWN_FOR_EACH_EDGE = 4;

  private final List<T> inner;
  private final List<T> outer;
  private final List<T> typical;
  private final Arbitrary<T> between;

  private Range(List<T> inner, List<T> outer, List<T> typical, Arbitrary<T> between) {
    this.inner = inner;
    this.outer = outer;
    this.typical = typical;
    this.between = between;
  }

  /** A range with some typical values, or none. */
  public static Range<Integer> ofInts(int min, int max, int... typical) {
    Range<Long> wide = ofLongs(min, max, IntStream.of(typical).asLongStream().toArray());
    Function<List<Long>, List<Integer>> fitting =
        values ->
            values.stream().filter(value -> value == value.intValue()).map(Long::intValue).toList();
    return new Range<>(
        fitting.apply(wide.inner),
        fitting.apply(wide.outer),
        fitting.apply(wide.typical),
        Arbitraries.integers().between(min, max));
  }

  public static Range<Long> ofLongs(long min, long max, long... typical) {
    LongPredicate isIn = value -> min <= value && value <= max;
    requireOrder(min <= max && LongStream.of(typical).allMatch(isIn), min, max);
    return new Range<>(
        LongStream.of(min, min + 1, max - 1, max).filter(isIn).distinct().boxed().toList(),
        LongStream.concat(
                LongStream.of(min - 1).filter(value -> value < min),
                LongStream.of(max + 1).filter(value -> value > max))
            .boxed()
            .toList(),
        LongStream.of(typical).boxed().toList(),
        Arbitraries.longs().between(min, max));
  }

  /** Its samples are spread over the range and over the orders of magnitude in it. */
  public static Range<Double> ofDoubles(double min, double max, double... typical) {
    DoublePredicate isIn = value -> min <= value && value <= max;
    requireOrder(
        min <= max
            && Double.isFinite(min)
            && Double.isFinite(max)
            && DoubleStream.of(typical).allMatch(isIn),
        min,
        max);
    return new Range<>(
        DoubleStream.of(min, Math.nextUp(min), Math.nextDown(max), max)
            .filter(isIn)
            .distinct()
            .boxed()
            .toList(),
        List.of(Math.nextDown(min), Math.nextUp(max)),
        DoubleStream.of(typical).boxed().toList(),
        Arbitraries.fromGenerator(random -> Real.draw(min, max, random)));
  }

  private static void requireOrder(boolean isInOrder, Number min, Number max) {
    if (!isInOrder) {
      throw new IllegalArgumentException(
          "The range from "
              + min
              + " to "
              + max
              + " needs finite bounds in rising order, with its typical values between them.");
    }
  }

  /** The bounds, and their neighbours within the range. */
  public Arbitrary<T> innerBounds() {
    return Arbitraries.of(inner);
  }

  /** The nearest values outside the range, for {@link Draft#rejects}. */
  public Arbitrary<T> outerBounds() {
    if (outer.isEmpty()) {
      throw new IllegalStateException(
          "The range takes all of its type, so it has no outer bounds.");
    }
    return Arbitraries.of(outer);
  }

  /** Values of the range. One in five is an inner bound or a typical value. */
  public Arbitrary<T> samples() {
    Arbitrary<T> edges =
        Arbitraries.of(Stream.concat(typical.stream(), inner.stream()).distinct().toList());
    return Arbitraries.frequencyOf(Tuple.of(DRAWN_FOR_EACH_EDGE, between), Tuple.of(1, edges));
  }
}
