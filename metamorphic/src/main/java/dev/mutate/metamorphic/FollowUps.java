package dev.mutate.metamorphic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitrary;

/** Ready follow-ups. None changes its source. */
public final class FollowUps {
  private static final int SIZE = 100;

  private FollowUps() {}

  /** The same elements in a random order. */
  public static <T> FollowUp<List<T>> permute() {
    return edit(0, Collections::shuffle);
  }

  public static <T> FollowUp<List<T>> reverse() {
    return edit(0, (list, random) -> Collections.reverse(list));
  }

  /** One more element, at a random place. */
  public static <T> FollowUp<List<T>> addNeutral(T element) {
    return edit(0, (list, random) -> list.add(random.nextInt(list.size() + 1), element));
  }

  /** The same with an element that is drawn each time. */
  public static <T> FollowUp<List<T>> addNeutralFrom(Arbitrary<? extends T> elements) {
    return (source, random) ->
        FollowUps.<T>addNeutral(elements.generator(SIZE).next(random).value()).from(source, random);
  }

  /** One random element once more, at a random place. */
  public static <T> FollowUp<List<T>> duplicate() {
    return edit(
        1,
        (list, random) ->
            list.add(random.nextInt(list.size() + 1), list.get(random.nextInt(list.size()))));
  }

  /** Without one random element. */
  public static <T> FollowUp<List<T>> drop() {
    return edit(1, (list, random) -> list.remove(random.nextInt(list.size())));
  }

  /** One random element replaced by its parts, as a slot is by its two halves. */
  public static <T> FollowUp<List<T>> split(BiFunction<T, Random, List<T>> parts) {
    return edit(
        1,
        (list, random) -> {
          int place = random.nextInt(list.size());
          list.addAll(place, parts.apply(list.remove(place), random));
        });
  }

  /**
   * The list cut at a random place, and joined the other way round. To join the outputs for the two
   * parts, see {@link Law#splitAndJoin}.
   */
  public static <T> FollowUp<List<T>> splitAndJoin() {
    return edit(2, (list, random) -> Collections.rotate(list, 1 + random.nextInt(list.size() - 1)));
  }

  /** Adds to a number of one of the JDK's types. An input whose sum overflows is passed over. */
  public static <N extends Number> FollowUp<N> shift(N amount) {
    return (source, random) -> Arithmetic.exact(() -> Arithmetic.sum(source, amount));
  }

  /** Multiplies such a number. */
  public static <N extends Number> FollowUp<N> scale(N factor) {
    return (source, random) -> Arithmetic.exact(() -> Arithmetic.product(source, factor));
  }

  public static <N extends Number> FollowUp<N> negate() {
    return (source, random) -> Arithmetic.exact(() -> Arithmetic.product(source, -1));
  }

  public static <T> FollowUp<Pair<T, T>> swapArguments() {
    return (source, random) -> new Pair<>(source.second(), source.first());
  }

  /** Applies a follow-up to every element, as in {@code each(shift(1))}. */
  public static <T> FollowUp<List<T>> each(FollowUp<T> element) {
    return edit(0, (list, random) -> list.replaceAll(value -> element.from(value, random)));
  }

  /** Applies a follow-up to the first of two arguments. */
  public static <A, B> FollowUp<Pair<A, B>> first(FollowUp<A> argument) {
    return (source, random) -> source.withFirst(argument.from(source.first(), random));
  }

  public static <A, B> FollowUp<Pair<A, B>> second(FollowUp<B> argument) {
    return (source, random) -> source.withSecond(argument.from(source.second(), random));
  }

  private static <T> FollowUp<List<T>> edit(int leastSize, BiConsumer<List<T>, Random> change) {
    return (source, random) -> {
      List<T> copy = new ArrayList<>(source);
      if (copy.size() >= leastSize) {
        change.accept(copy, random);
      }
      return copy;
    };
  }
}
