package dev.mutate.metamorphic;

import java.util.Collection;
import java.util.HashSet;

/** Ready expectations. */
public final class Expectations {
  private Expectations() {}

  /** By {@code equals}, and for arrays by their elements. */
  public static Expectation<Object> equal() {
    return Equality::of;
  }

  /** The same elements, in any order and any number of times. */
  public static Expectation<Collection<?>> equalAsSets() {
    return (source, followUp) -> new HashSet<>(source).equals(new HashSet<>(followUp));
  }

  public static Expectation<Number> closeTo(Tolerance tolerance) {
    return (source, followUp) -> tolerance.accepts(source.doubleValue(), followUp.doubleValue());
  }

  /** The follow-up's output has no element that the source's lacks. */
  public static Expectation<Collection<?>> subset() {
    return (source, followUp) -> new HashSet<>(source).containsAll(followUp);
  }

  /** The follow-up's output has every element of the source's. */
  public static Expectation<Collection<?>> superset() {
    return (source, followUp) -> subset().holds(followUp, source);
  }

  /** The follow-up's output is not below the source's. */
  public static <O extends Comparable<? super O>> Expectation<O> monotoneUp() {
    return (source, followUp) -> followUp.compareTo(source) >= 0;
  }

  /** The follow-up's output is not above the source's. */
  public static <O extends Comparable<? super O>> Expectation<O> monotoneDown() {
    return (source, followUp) -> followUp.compareTo(source) <= 0;
  }

  /** Both calls return equal values, or both throw the same class. */
  public static <O> Expectation<Outcome<O>> sameOutcome() {
    return sameOutcome(equal());
  }

  /** Both calls return values that relate like this, or both throw the same class. */
  @SuppressWarnings("NullAway") // A value is null only if the method returned null as an O.
  public static <O> Expectation<Outcome<O>> sameOutcome(Expectation<? super O> values) {
    return (source, followUp) -> {
      Throwable one = source.thrown();
      Throwable other = followUp.thrown();
      if (one != null && other != null) {
        return one.getClass() == other.getClass();
      }
      return one == null && other == null && values.holds(source.value(), followUp.value());
    };
  }
}
