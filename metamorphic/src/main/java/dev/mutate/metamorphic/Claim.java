package dev.mutate.metamorphic;

import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;

/** What a relation says, however it is checked. */
record Claim<I, O>(String name, Arbitrary<I> inputs, Subject<I, O> subject, Body<I, O> body) {
  /** A law that can have several copies of its input, since a method may change its argument. */
  @FunctionalInterface
  interface Body<I, O> {
    boolean holds(Calls<I, O> calls, Supplier<I> input) throws Exception;
  }
}
