package dev.mutate.templates.builtin;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.metamorphic.Template;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Numbers;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Functional equations of a real function: periodicity, reflection, and the formulas for a multiple
 * or a square. It fits one or two terms with small coefficients, and measures the rounding, since
 * many faults in numeric code only cost digits.
 */
final class Equations implements Template {
  private static final int FITTED_ROWS = 24;
  private static final int LEAST_ROWS = 200;

  private static final Term PI = Term.constant("Math.PI", double.class, Math.PI);
  private static final Term HALF_PI = Numbers.over(PI, Term.of(2));
  private static final Term ONE = Term.of(1);

  @Override
  public List<Proposal> propose(Target target) {
    List<Term> arguments = Term.arguments(target.arguments());
    List<Proposal> proposals = new ArrayList<>();
    if (target.result().type() == double.class) {
      List<Row> rows = Laws.rows(target);
      for (int place = 0; place < arguments.size(); place++) {
        Term x = arguments.get(place);
        for (Term value : x.type() == double.class ? substitutes(x) : List.<Term>of()) {
          String name = target.arguments().get(place).name();
          Change change =
              Change.of(
                  "passing " + value.words().replaceAll("\\bin\\b", name) + " as " + name,
                  arguments,
                  place,
                  value);
          proposals.addAll(
              equations(target, x, change, Laws.followed(target, rows, List.of(change))));
        }
      }
    }
    return proposals;
  }

  private static List<Term> substitutes(Term x) {
    Term square = Numbers.times(x, x);
    return List.of(
        Numbers.times(Term.of(3), x),
        Numbers.times(Term.of(2), x),
        Numbers.negated(x),
        square,
        Numbers.minus(Numbers.times(Term.of(2), square), ONE),
        Numbers.minus(ONE, square).map("Math.sqrt(%s)", value -> Math.sqrt((double) value)),
        Numbers.times(Term.of(10), x),
        Numbers.over(ONE, x),
        Numbers.plus(x, ONE),
        Numbers.minus(ONE, x),
        Numbers.plus(x, PI),
        Numbers.plus(x, Numbers.times(Term.of(2), PI)),
        Numbers.minus(HALF_PI, x));
  }

  private static List<Proposal> equations(Target target, Term x, Change change, List<Row> rows) {
    Term u = Term.output(target, 0);
    Term v = Term.output(target, 1);
    Term square = Numbers.times(u, u);
    Term cube = Numbers.times(square, u);
    List<Term> terms =
        List.of(
            u,
            ONE,
            square,
            cube,
            Numbers.times(cube, u),
            Numbers.times(square, v),
            x,
            Numbers.times(x, u));
    List<Row> plain =
        rows.stream()
            .filter(row -> isModerate(u.real(row)) && isModerate(v.real(row)))
            .limit(FITTED_ROWS)
            .toList();
    List<List<Term>> shapes = new ArrayList<>();
    terms.forEach(term -> shapes.add(List.of(term)));
    IntStream.range(0, terms.size())
        .forEach(
            one ->
                terms
                    .subList(one + 1, terms.size())
                    .forEach(other -> shapes.add(List.of(terms.get(one), other))));
    if (plain.size() < FITTED_ROWS || rows.size() < LEAST_ROWS) {
      return List.of();
    }
    return Stream.of(v, Numbers.times(v, v), Numbers.times(u, v))
        .flatMap(
            left ->
                shapes.stream()
                    .flatMap(shape -> Coefficients.fit(left, shape, plain).stream())
                    .filter(
                        sum ->
                            (left.source() + sum.stream().map(Term::source).toList())
                                .contains(u.source()))
                    .flatMap(
                        sum ->
                            Rounding.of(left, sum, rows).stream()
                                .map(
                                    tolerance ->
                                        Laws.of(
                                            change.words()
                                                + " gives "
                                                + left.words()
                                                + " = "
                                                + sum.stream()
                                                    .map(Term::words)
                                                    .collect(Collectors.joining(" + ")),
                                            target,
                                            Conditions.TRUE,
                                            List.of(change),
                                            Conditions.close(tolerance, left, sum)))))
        .limit(1)
        .toList();
  }

  private static boolean isModerate(double value) {
    return Math.abs(value) > 1e-2 && Math.abs(value) < 1e12;
  }
}
