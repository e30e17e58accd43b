package dev.mutate.templates.term;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A condition, and the rows that meet it.
 *
 * @param rows must not be changed
 */
public record Guard(Term condition, BitSet rows) {
  /**
   * The simple conditions on these values that tell some rows from others, one for each way in
   * which they do. The simplest come first.
   */
  public static List<Guard> over(List<Term> values, List<Row> rows) {
    Map<BitSet, Guard> distinct = new LinkedHashMap<>();
    for (Term condition : conditions(values)) {
      BitSet meeting = new BitSet();
      try {
        IntStream.range(0, rows.size())
            .filter(row -> (Boolean) condition.on(rows.get(row)))
            .forEach(meeting::set);
      } catch (RuntimeException undefined) {
        continue;
      }
      if (!meeting.isEmpty() && meeting.cardinality() < rows.size()) {
        distinct.putIfAbsent(meeting, new Guard(condition, meeting));
      }
    }
    return List.copyOf(distinct.values());
  }

  public Guard and(Guard other) {
    return new Guard(Conditions.and(condition, other.condition), among(other.rows));
  }

  /** Those of some rows that meet it. */
  public BitSet among(BitSet some) {
    BitSet both = (BitSet) rows.clone();
    both.and(some);
    return both;
  }

  private static List<Term> conditions(List<Term> values) {
    List<Term> conditions = new ArrayList<>();
    List<Term> sizes =
        values.stream()
            .filter(value -> value.isNumber() || value.isSequence())
            .map(value -> value.isNumber() ? value : Parts.length(value))
            .toList();
    for (Term size : sizes) {
      IntStream.rangeClosed(0, 2)
          .forEach(bound -> addComparisons(size, Term.of(bound), conditions));
    }
    for (int one = 0; one < sizes.size(); one++) {
      for (Term other : sizes.subList(one + 1, sizes.size())) {
        addComparisons(sizes.get(one), other, conditions);
      }
    }
    for (Term value : values) {
      for (Term trait : traits(value, values)) {
        conditions.addAll(List.of(trait, Conditions.not(trait)));
      }
    }
    addSums(sizes.stream().filter(Term::isWhole).toList(), conditions);
    return conditions;
  }

  private static void addComparisons(Term one, Term other, List<Term> conditions) {
    Stream.of(">", "<=", "<", ">=", "==", "!=")
        .forEach(operator -> conditions.add(Conditions.compare(one, operator, other)));
  }

  private static List<Term> traits(Term value, List<Term> values) {
    List<Term> traits = new ArrayList<>();
    if (value.type() == boolean.class) {
      traits.add(value);
    } else if (value.isWhole()) {
      traits.add(Conditions.compare(Numbers.modulo(value, Term.of(2)), "==", Term.of(0)));
    } else if (value.isSequence()) {
      traits.add(Conditions.equal(value, Parts.reversed(value)));
      values.stream()
          .filter(other -> other.hasTypeOf(value) && !other.equals(value))
          .forEach(
              other ->
                  traits.addAll(
                      List.of(
                          Conditions.equal(value, other),
                          Parts.startsWith(value, other),
                          Parts.contains(value, other))));
    }
    return traits;
  }

  /** Such as {@code offset + width <= length}, and {@code 2 * margin < width}. */
  private static void addSums(List<Term> sizes, List<Term> conditions) {
    for (int place = 0; place < sizes.size(); place++) {
      Term one = sizes.get(place);
      for (Term other : sizes.subList(place, sizes.size())) {
        Term sum = one.equals(other) ? Numbers.times(Term.of(2), one) : Numbers.plus(one, other);
        for (Term bound : sizes) {
          if (!bound.equals(one) && !bound.equals(other)) {
            Stream.of("<", "<=", ">", ">=")
                .forEach(operator -> conditions.add(Conditions.compare(sum, operator, bound)));
          }
        }
      }
    }
  }
}
