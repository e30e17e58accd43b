package dev.mutate.templates.builtin;

import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the factors that make a value the sum of one or two terms, if they are plain numbers. */
final class Coefficients {
  private static final double NEAR = 1e-5;
  private static final Term PI = Term.constant("Math.PI", double.class, Math.PI);

  /** Nothing else is taken, so that no output of today's code gets into a relation. */
  private static final List<Term> PLAIN =
      Stream.concat(
              IntStream.of(1, 2, 3, 4, 8, 9, 10, 100).mapToObj(Term::of),
              Stream.of(
                  Term.constant("0.5", double.class, 0.5),
                  PI,
                  Numbers.over(PI, Term.of(2)),
                  Numbers.times(Term.of(2), PI),
                  Term.constant("Math.E", double.class, Math.E),
                  Term.constant("Math.log(2)", double.class, Math.log(2))))
          .toList();

  private Coefficients() {}

  /** The terms with their factors, by least squares. */
  static Optional<List<Term>> fit(Term value, List<Term> terms, List<Row> rows) {
    Term one = terms.get(0);
    Term other = terms.get(terms.size() - 1);
    double a = dot(one, one, value, rows);
    double b = dot(one, other, value, rows);
    double c = dot(other, other, value, rows);
    double p = dot(one, value, value, rows);
    double q = dot(other, value, value, rows);
    double[] factors =
        terms.size() == 1
            ? new double[] {p / a}
            : new double[] {(p * c - q * b) / (a * c - b * b), (q * a - p * b) / (a * c - b * b)};
    List<Term> sum =
        IntStream.range(0, terms.size())
            .boxed()
            .flatMap(place -> scaled(factors[place], terms.get(place)).stream())
            .toList();
    return Optional.of(sum).filter(found -> found.size() == terms.size());
  }

  /** Each row counts alike, whatever the size of its value. */
  private static double dot(Term one, Term other, Term value, List<Row> rows) {
    return rows.stream()
        .mapToDouble(row -> one.real(row) / value.real(row) * other.real(row) / value.real(row))
        .sum();
  }

  private static Optional<Term> scaled(double factor, Term term) {
    return PLAIN.stream()
        .filter(plain -> Math.abs(plain.real(Row.of(List.of())) - Math.abs(factor)) < NEAR)
        .findFirst()
        .map(
            plain -> {
              if (plain.source().equals("1")) {
                return factor < 0 ? Numbers.negated(term) : term;
              }
              Term signed = factor < 0 ? Numbers.negated(plain) : plain;
              return term.source().equals("1") ? signed : Numbers.times(signed, term);
            });
  }
}
