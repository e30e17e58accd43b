package dev.mutate.survivors.hint;

import dev.mutate.survivors.watch.Sighting;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Some of the ways in which two values can stand to each other.
 *
 * @param signs of {@code <=>?}, in that order; the last is for unequal values that have no order
 */
record Orders(String signs) {
  static final Orders ALL = new Orders("<=>?");
  static final Orders EQUAL = new Orders("=");

  /** Those for which an operator such as {@code <=} gives true. */
  static Orders of(String operator) {
    return operator.equals("!=") ? EQUAL.others() : ALL.where(operator::contains);
  }

  boolean has(String sign) {
    return signs.contains(sign);
  }

  Orders others() {
    return ALL.where(sign -> !has(sign));
  }

  Orders where(Predicate<String> wanted) {
    return new Orders(
        signs.chars().mapToObj(Character::toString).filter(wanted).collect(Collectors.joining()));
  }

  List<Sighting> among(List<Sighting> sightings) {
    return sightings.stream().filter(each -> has(each.shape())).toList();
  }
}
