package dev.mutate.metamorphic;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Operations that work alike on a {@code String}, an array and a {@code List}, and give a new one
 * of the same type. Inferred relations use them.
 */
public final class Sequences {
  private Sequences() {}

  public static int length(Object sequence) {
    if (sequence instanceof String text) {
      return text.length();
    }
    return sequence instanceof List<?> list ? list.size() : Array.getLength(sequence);
  }

  public static <S> S concat(S head, S tail) {
    List<Object> both = elements(head);
    both.addAll(elements(tail));
    return like(head, both);
  }

  /** The first elements, or all if there are fewer. */
  public static <S> S take(S sequence, int count) {
    return like(sequence, elements(sequence).subList(0, clamped(count, sequence)));
  }

  /** What follows the first elements. */
  public static <S> S skip(S sequence, int count) {
    return like(sequence, elements(sequence).subList(clamped(count, sequence), length(sequence)));
  }

  public static <S> S withoutLast(S sequence) {
    return take(sequence, length(sequence) - 1);
  }

  public static <S> S reversed(S sequence) {
    List<Object> elements = elements(sequence);
    Collections.reverse(elements);
    return like(sequence, elements);
  }

  /** With the first element moved to the end. */
  public static <S> S rotated(S sequence) {
    return concat(skip(sequence, 1), take(sequence, 1));
  }

  /**
   * With an amount added to each number.
   *
   * @throws ArithmeticException if a sum does not fit the type
   */
  public static <S> S shifted(S numbers, int amount) {
    return mapped(numbers, number -> Arithmetic.sum(number, amount));
  }

  /** Likewise, with each number multiplied. */
  public static <S> S scaled(S numbers, int factor) {
    return mapped(numbers, number -> Arithmetic.product(number, factor));
  }

  public static <S> boolean startsWith(S whole, S part) {
    return Equality.of(take(whole, length(part)), part);
  }

  public static <S> boolean endsWith(S whole, S part) {
    return Equality.of(skip(whole, length(whole) - length(part)), part);
  }

  /** Whether the part occurs in one piece. */
  public static <S> boolean contains(S whole, S part) {
    return Collections.indexOfSubList(elements(whole), elements(part)) >= 0;
  }

  /** Whether each element occurs as often in both. */
  public static <S> boolean arePermutations(S one, S other) {
    Map<Object, Integer> surplus = new HashMap<>();
    elements(one).forEach(element -> surplus.merge(element, 1, Integer::sum));
    elements(other).forEach(element -> surplus.merge(element, -1, Integer::sum));
    return surplus.values().stream().allMatch(count -> count == 0);
  }

  private static <S> S mapped(S numbers, UnaryOperator<Number> change) {
    List<Object> elements = elements(numbers);
    elements.replaceAll(element -> change.apply((Number) element));
    return like(numbers, elements);
  }

  private static int clamped(int count, Object sequence) {
    return Math.max(0, Math.min(count, length(sequence)));
  }

  static List<Object> elements(Object sequence) {
    if (sequence instanceof List<?> list) {
      return new ArrayList<>(list);
    }
    int length = length(sequence);
    List<Object> elements = new ArrayList<>(length);
    for (int place = 0; place < length; place++) {
      elements.add(
          sequence instanceof String text ? text.charAt(place) : Array.get(sequence, place));
    }
    return elements;
  }

  @SuppressWarnings("unchecked") // Each branch gives the type that it tested for.
  private static <S> S like(S model, List<Object> elements) {
    if (model instanceof List<?>) {
      return (S) new ArrayList<>(elements);
    }
    if (model instanceof String) {
      StringBuilder text = new StringBuilder();
      elements.forEach(element -> text.append((char) element));
      return (S) text.toString();
    }
    Object array = Array.newInstance(model.getClass().getComponentType(), elements.size());
    for (int place = 0; place < elements.size(); place++) {
      Array.set(array, place, elements.get(place));
    }
    return (S) array;
  }
}
