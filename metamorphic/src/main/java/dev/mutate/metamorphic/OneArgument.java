package dev.mutate.metamorphic;

import java.util.List;
import net.jqwik.api.Arbitrary;

/** A relation that has its inputs, and needs the method. */
public final class OneArgument<A> {
  private final String name;
  private final Arbitrary<A> inputs;

  /** The code under test. */
  @FunctionalInterface
  public interface Method<A, O> {
    O call(A argument) throws Exception;
  }

  OneArgument(String name, Arbitrary<A> inputs) {
    this.name = name;
    this.inputs = inputs;
  }

  public <O> Draft<A, O> on(Method<A, O> method) {
    return new Draft<>(name, inputs, new Subject<>(method, input -> true, List.of()));
  }
}
