package dev.mutate.metamorphic;

/** A relation that has its inputs, and needs the method. From here on, an input is a triple. */
public final class ThreeArguments<A, B, C> {
  private final OneArgument<Triple<A, B, C>> triples;

  /** The code under test. */
  @FunctionalInterface
  public interface Method<A, B, C, O> {
    O call(A first, B second, C third) throws Exception;
  }

  ThreeArguments(OneArgument<Triple<A, B, C>> triples) {
    this.triples = triples;
  }

  public <O> Draft<Triple<A, B, C>, O> on(Method<A, B, C, O> method) {
    return triples.on(input -> method.call(input.first(), input.second(), input.third()));
  }
}
