package dev.mutate.metamorphic;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A relation that has a name, and needs its inputs: one arbitrary for each argument. */
public final class Named {
  private final String name;

  Named(String name) {
    this.name = name;
  }

  public <A> OneArgument<A> given(Arbitrary<A> inputs) {
    return new OneArgument<>(name, inputs);
  }

  /** For an instance method, the first is the receiver. */
  public <A, B> TwoArguments<A, B> given(Arbitrary<A> first, Arbitrary<B> second) {
    return new TwoArguments<>(given(Combinators.combine(first, second).as(Pair::new)));
  }

  /** For more arguments than three, give one arbitrary of a record that holds them. */
  public <A, B, C> ThreeArguments<A, B, C> given(
      Arbitrary<A> first, Arbitrary<B> second, Arbitrary<C> third) {
    return new ThreeArguments<>(given(Combinators.combine(first, second, third).as(Triple::new)));
  }
}
