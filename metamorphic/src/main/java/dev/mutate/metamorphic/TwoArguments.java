package dev.mutate.metamorphic;

/** A relation that has its inputs, and needs the method. From here on, an input is a pair. */
public final class TwoArguments<A, B> {
  private final OneArgument<Pair<A, B>> pairs;

  /** The code under test. */
  @FunctionalInterface
  public interface Method<A, B, O> {
    O call(A first, B second) throws Exception;
  }

  TwoArguments(OneArgument<Pair<A, B>> pairs) {
    this.pairs = pairs;
  }

  public <O> Draft<Pair<A, B>, O> on(Method<A, B, O> method) {
    return pairs.on(input -> method.call(input.first(), input.second()));
  }
}
