package dev.mutate.metamorphic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomGenerator;

/**
 * The named kinds of value that one parameter takes, such as empty, short and long. It is
 * immutable.
 */
public final class Partitions<T> {
  private final String name;
  private final List<Map.Entry<String, Arbitrary<? extends T>>> kinds;

  private Partitions(String name, List<Map.Entry<String, Arbitrary<? extends T>>> kinds) {
    this.name = name;
    this.kinds = kinds;
  }

  /** Starts the partitions of a parameter with its first. */
  public static <T> Partitions<T> of(String parameter, String partition, Arbitrary<T> values) {
    return new Partitions<T>(parameter, List.of()).and(partition, values);
  }

  public Partitions<T> and(String partition, Arbitrary<? extends T> values) {
    List<Map.Entry<String, Arbitrary<? extends T>>> more = new ArrayList<>(kinds);
    more.add(Map.entry(partition, values));
    return new Partitions<>(name, more);
  }

  /**
   * Combinations in which each partition of a parameter meets each of every other. They are drawn
   * in turn, so all pairs are covered after about as many tries as the two largest have pairs.
   */
  public static Arbitrary<Combination> allPairs(Partitions<?>... parameters) {
    if (parameters.length < 2) {
      throw new IllegalArgumentException("All pairs need two parameters or more.");
    }
    List<Partitions<?>> all = List.of(parameters);
    List<Arbitrary<Combination>> rows =
        AllPairs.rows(all.stream().map(each -> each.kinds.size()).toList()).stream()
            .map(row -> combined(all, row))
            .toList();
    return Arbitraries.fromGeneratorWithSize(
        size -> {
          Deque<RandomGenerator<Combination>> turns = new ArrayDeque<>();
          rows.forEach(row -> turns.add(row.generator(size, true)));
          return random -> {
            turns.add(turns.remove());
            return turns.getLast().next(random);
          };
        });
  }

  private static Arbitrary<Combination> combined(
      List<Partitions<?>> parameters, List<Integer> row) {
    List<String> labels = new ArrayList<>();
    List<Arbitrary<Object>> values = new ArrayList<>();
    for (int place = 0; place < row.size(); place++) {
      Partitions<?> parameter = parameters.get(place);
      labels.add(parameter.name + " (" + parameter.kinds.get(row.get(place)).getKey() + ")");
      values.add(parameter.kinds.get(row.get(place)).getValue().asGeneric());
    }
    return Combinators.combine(values).as(drawn -> new Combination(parameters, labels, drawn));
  }
}
