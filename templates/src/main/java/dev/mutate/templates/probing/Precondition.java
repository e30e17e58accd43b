package dev.mutate.templates.probing;

import static java.util.Objects.requireNonNull;

import dev.mutate.metamorphic.Outcome;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Guard;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which inputs of a domain a method is meant for. A condition is better than skipping exceptions,
 * since a mutant that throws for a good input then violates a relation.
 *
 * @param skipped the exceptions that the condition does not rule out
 */
record Precondition(Term condition, List<Class<?>> skipped) {
  private static final int MOST_PARTS = 4;
  private static final double LEAST_KEPT = 0.6;

  /** Learns it from what the method did on some rows. */
  static Precondition of(List<Term> arguments, List<Row> rows, List<Outcome<Object>> outcomes) {
    BitSet throwing = new BitSet();
    BitSet returning = new BitSet();
    IntStream.range(0, rows.size())
        .forEach(row -> (outcomes.get(row).threw() ? throwing : returning).set(row));
    BitSet all = new BitSet();
    all.set(0, rows.size());
    List<Guard> parts = throwing.isEmpty() ? List.of() : Guard.over(arguments, rows);
    List<Guard> needed =
        parts.stream().filter(part -> part.among(returning).equals(returning)).toList();
    Guard exact = narrow(new Guard(Conditions.TRUE, all), needed, throwing, returning);
    Guard strict = narrow(exact, parts, throwing, returning);
    boolean suffices =
        !strict.rows().intersects(throwing)
            && strict.rows().cardinality() >= LEAST_KEPT * returning.cardinality();
    Guard chosen = suffices ? strict : exact;
    return new Precondition(
        chosen.condition(),
        chosen.among(throwing).stream()
            .<Class<?>>mapToObj(
                row -> nameable(requireNonNull(outcomes.get(row).thrown()).getClass()))
            .distinct()
            .toList());
  }

  /** Adds the parts that rule out the most rows which throw for each that returns. */
  private static Guard narrow(Guard start, List<Guard> parts, BitSet throwing, BitSet returning) {
    Guard chosen = start;
    for (int added = 0; added < MOST_PARTS; added++) {
      BitSet bad = chosen.among(throwing);
      BitSet good = chosen.among(returning);
      Optional<Guard> best =
          parts.stream()
              .filter(part -> !part.among(bad).equals(bad))
              .max(
                  Comparator.comparingDouble(
                      part ->
                          (bad.cardinality() - part.among(bad).cardinality())
                              / (0.1 * bad.cardinality()
                                  + good.cardinality()
                                  - part.among(good).cardinality())));
      chosen = best.map(chosen::and).orElse(chosen);
    }
    return chosen;
  }

  private static Class<?> nameable(Class<?> exception) {
    return Modifier.isPublic(exception.getModifiers()) && exception.getCanonicalName() != null
        ? exception
        : nameable(exception.getSuperclass());
  }

  boolean admits(List<Object> arguments) {
    return (Boolean) condition.on(Row.of(arguments));
  }

  boolean skips(Outcome<Object> outcome) {
    return outcome.threw() && skipped.stream().anyMatch(type -> type.isInstance(outcome.thrown()));
  }
}
