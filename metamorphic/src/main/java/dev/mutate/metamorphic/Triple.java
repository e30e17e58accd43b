package dev.mutate.metamorphic;

/** The arguments of a method that takes three. */
public record Triple<A, B, C>(A first, B second, C third) {
  public Triple<A, B, C> withFirst(A value) {
    return new Triple<>(value, second, third);
  }

  public Triple<A, B, C> withSecond(B value) {
    return new Triple<>(first, value, third);
  }

  public Triple<A, B, C> withThird(C value) {
    return new Triple<>(first, second, value);
  }
}
