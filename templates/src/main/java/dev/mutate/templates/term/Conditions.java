package dev.mutate.templates.term;

import dev.mutate.metamorphic.Tolerance;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Boolean terms. */
public final class Conditions {
  public static final Term TRUE = Term.constant("true", boolean.class, true);

  private Conditions() {}

  /** A comparison of numbers, by one of Java's six operators. */
  public static Term compare(Term left, String operator, Term right) {
    boolean below = operator.contains("<") || operator.equals("!=");
    boolean same = operator.contains("=") && !operator.equals("!=");
    boolean above = operator.contains(">") || operator.equals("!=");
    boolean areWhole = left.isWhole() && right.isWhole();
    return condition(
        left.within(Term.SUM) + " " + operator + " " + right.within(Term.SUM),
        Term.COMPARISON,
        row -> {
          if (areWhole) {
            int order =
                Long.compare(
                    ((Number) left.on(row)).longValue(), ((Number) right.on(row)).longValue());
            return order < 0 ? below : order == 0 ? same : above;
          }
          double one = left.real(row);
          double other = right.real(row);
          return one < other ? below : one == other ? same : one > other ? above : below && above;
        });
  }

  /** Equal values of any type. Doubles must have the same bits, or both be NaN. */
  public static Term equal(Term left, Term right) {
    if (left.isWhole() && right.isWhole()) {
      return compare(left, "==", right);
    }
    if (left.isNumber()) {
      return condition(
          "Double.compare(" + left.source() + ", " + right.source() + ") == 0",
          Term.COMPARISON,
          row -> Double.compare(left.real(row), right.real(row)) == 0);
    }
    Predicate<Row> same =
        row -> Objects.deepEquals(left.meaning().apply(row), right.meaning().apply(row));
    if (left.type().isPrimitive()) {
      return condition(
          left.within(Term.SUM) + " == " + right.within(Term.SUM), Term.COMPARISON, same);
    }
    String method = left.type().isArray() || left.type() == Object.class ? "deepEquals" : "equals";
    return condition(
        "Objects." + method + "(" + left.source() + ", " + right.source() + ")", Term.ATOM, same);
  }

  /** A value that is a sum, within a tolerance. */
  public static Term close(Tolerance tolerance, Term value, List<Term> terms) {
    String made =
        tolerance.absolute() == 0
            ? "Tolerance.relative(" + tolerance.relative() + ")"
            : "new Tolerance(" + tolerance.absolute() + ", " + tolerance.relative() + ")";
    String operands =
        Stream.concat(Stream.of(value), terms.stream())
            .map(Term::source)
            .collect(Collectors.joining(", "));
    return condition(
        made + (terms.size() == 1 ? ".accepts(" : ".acceptsSum(") + operands + ")",
        Term.ATOM,
        row ->
            tolerance.acceptsSum(
                value.real(row), terms.stream().mapToDouble(term -> term.real(row)).toArray()));
  }

  public static Term not(Term condition) {
    return condition(
        "!" + condition.within(Term.ATOM), Term.ATOM, row -> !(Boolean) condition.on(row));
  }

  public static Term and(Term left, Term right) {
    return left.equals(TRUE)
        ? right
        : condition(
            left.source() + " && " + right.source(),
            Term.JUNCTION,
            row -> (Boolean) left.on(row) && (Boolean) right.on(row));
  }

  static Term condition(String source, int binding, Predicate<Row> test) {
    return new Term(source, boolean.class, void.class, binding, test::test);
  }
}
