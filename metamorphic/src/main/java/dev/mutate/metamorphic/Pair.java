package dev.mutate.metamorphic;

/** The arguments of a method that takes two. */
public record Pair<A, B>(A first, B second) {
  public Pair<A, B> withFirst(A value) {
    return new Pair<>(value, second);
  }

  public Pair<A, B> withSecond(B value) {
    return new Pair<>(first, value);
  }
}
