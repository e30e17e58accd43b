package dev.mutate.metamorphic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** A claim that makes its own calls, such as {@code (f, x) -> f.apply(f.apply(x)).equals(x)}. */
@FunctionalInterface
public interface Law<I, O> {
  /** An {@link AssertionError} counts as false, so assertions may be used. */
  boolean holds(Calls<I, O> f, I input) throws Exception;

  /** The output for a list is the joined outputs for its two parts, wherever it is cut. */
  static <T, O> Law<List<T>, O> splitAndJoin(BinaryOperator<O> join) {
    return (f, list) -> {
      f.assume(list.size() > 1);
      int cut = 1 + f.random().nextInt(list.size() - 1);
      O whole = f.apply(new ArrayList<>(list));
      O head = f.apply(new ArrayList<>(list.subList(0, cut)));
      O tail = f.apply(new ArrayList<>(list.subList(cut, list.size())));
      return Equality.of(whole, join.apply(head, tail));
    };
  }
}
