package dev.mutate.equivalence.machine;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some parts of the heap, or all of it. */
public record Regions(boolean isAll, Set<Object> some) {
  public static final Regions NONE = new Regions(false, Set.of());
  public static final Regions ALL = new Regions(true, Set.of());

  static Regions of(Object region) {
    return new Regions(false, Set.of(region));
  }

  boolean contains(Object region) {
    return isAll || some.contains(region);
  }

  public Regions union(Regions other) {
    if (isAll || other.isAll) {
      return ALL;
    }
    return some.containsAll(other.some)
        ? this
        : new Regions(
            false, Stream.concat(some.stream(), other.some.stream()).collect(Collectors.toSet()));
  }
}
