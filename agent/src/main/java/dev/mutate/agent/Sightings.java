package dev.mutate.agent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a few of the values that pass each watched point: one sample for each shape that they take.
 * Hints are written from these, after the verdicts are in.
 */
public final class Sightings {
  /** Further values do not count for the shape, so that a point has few samples. */
  private static final int MOST_SHAPING = 5;

  private static final Map<Key, Sample> SAMPLES = new HashMap<>();

  private record Key(int point, String shape) {}

  /**
   * Values that passed a point together.
   *
   * @param shape for a comparison, one of {@code < = >}, or {@code ?} where there is no order. Else
   *     each value's {@link Values#size}, and then {@code =} if the last two are equal
   * @param distance how far apart the two sides of a comparison were
   */
  public record Sample(int point, String shape, double distance, List<String> values) {}

  private Sightings() {}

  static void note(@Nullable Object[] values, int point) {
    StringBuilder shape = new StringBuilder();
    int last = values.length - 1;
    for (int i = 0; i <= last && i < MOST_SHAPING; i++) {
      shape.append(Values.size(values[i]));
    }
    if (last > 0 && Values.areEqual(values[last - 1], values[last])) {
      shape.append('=');
    }
    keep(point, shape.toString(), 0, values);
  }

  static void noteReferences(@Nullable Object[] pair, int point) {
    keep(point, pair[0] == pair[1] ? "=" : "?", 0, pair);
  }

  /** Of the pairs in one order, the closest is kept. */
  static void noteNumbers(Object[] pair, int point) {
    Number left = Values.number(pair[0]);
    Number right = Values.number(pair[1]);
    double a = left.doubleValue();
    double b = right.doubleValue();
    if (Double.isNaN(a) || Double.isNaN(b)) {
      keep(point, "?", Double.POSITIVE_INFINITY, pair);
      return;
    }
    // Large longs that differ can be the same double.
    int order = a == b ? Long.compare(left.longValue(), right.longValue()) : Double.compare(a, b);
    keep(point, order == 0 ? "=" : order < 0 ? "<" : ">", order == 0 ? 0 : Math.abs(a - b), pair);
  }

  private static synchronized void keep(
      int point, String shape, double distance, @Nullable Object[] values) {
    Key key = new Key(point, shape);
    Sample known = SAMPLES.get(key);
    if (known == null || distance < known.distance()) {
      SAMPLES.put(
          key, new Sample(point, shape, distance, Stream.of(values).map(Values::text).toList()));
    }
  }

  /** The samples since the last call. */
  public static synchronized List<Sample> take() {
    List<Sample> samples = List.copyOf(SAMPLES.values());
    SAMPLES.clear();
    return samples;
  }
}
