package dev.mutate.metamorphic;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One value for each parameter of {@link Partitions#allPairs}. It prints their partitions too. */
public final class Combination {
  private final List<Partitions<?>> parameters;
  private final List<String> labels;
  private final List<Object> values;

  Combination(List<Partitions<?>> parameters, List<String> labels, List<Object> values) {
    this.parameters = parameters;
    this.labels = labels;
    this.values = values;
  }

  @SuppressWarnings("unchecked") // The value was drawn from these partitions.
  public <T> T get(Partitions<T> parameter) {
    if (!parameters.contains(parameter)) {
      throw new IllegalArgumentException("These partitions were not given to allPairs.");
    }
    return (T) values.get(parameters.indexOf(parameter));
  }

  @Override
  public String toString() {
    return IntStream.range(0, values.size())
        .mapToObj(place -> labels.get(place) + " = " + Text.of(values.get(place)))
        .collect(Collectors.joining(", "));
  }
}
