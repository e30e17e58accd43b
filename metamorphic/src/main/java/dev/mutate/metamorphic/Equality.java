package dev.mutate.metamorphic;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Equality that looks into arrays, also where a list, a pair or a triple holds them. */
final class Equality {
  private Equality() {}

  static boolean of(@Nullable Object one, @Nullable Object other) {
    if (one instanceof Pair<?, ?> left && other instanceof Pair<?, ?> right) {
      return of(left.first(), right.first()) && of(left.second(), right.second());
    }
    if (one instanceof Triple<?, ?, ?> left && other instanceof Triple<?, ?, ?> right) {
      return of(left.first(), right.first())
          && of(left.second(), right.second())
          && of(left.third(), right.third());
    }
    if (one instanceof List<?> left && other instanceof List<?> right) {
      Iterator<?> others = right.iterator();
      return left.size() == right.size() && left.stream().allMatch(each -> of(each, others.next()));
    }
    return Objects.deepEquals(one, other);
  }
}
