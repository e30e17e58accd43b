package dev.mutate.templates.term;

import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;

/** Arithmetic on terms, with Java's promotion and overflow. */
public final class Numbers {
  private Numbers() {}

  public static Term plus(Term left, Term right) {
    return binary(left, "+", right, Term.SUM, Long::sum, Double::sum);
  }

  public static Term minus(Term left, Term right) {
    return binary(left, "-", right, Term.SUM, (a, b) -> a - b, (a, b) -> a - b);
  }

  public static Term times(Term left, Term right) {
    return binary(left, "*", right, Term.PRODUCT, (a, b) -> a * b, (a, b) -> a * b);
  }

  public static Term over(Term left, Term right) {
    return binary(left, "/", right, Term.PRODUCT, (a, b) -> a / b, (a, b) -> a / b);
  }

  public static Term modulo(Term left, Term right) {
    return binary(left, "%", right, Term.PRODUCT, (a, b) -> a % b, (a, b) -> a % b);
  }

  public static Term negated(Term value) {
    return new Term(
        "-" + value.within(Term.ATOM),
        value.type(),
        void.class,
        Term.PRODUCT,
        times(Term.of(-1), value).meaning());
  }

  private static Term binary(
      Term left,
      String operator,
      Term right,
      int binding,
      LongBinaryOperator whole,
      DoubleBinaryOperator real) {
    String source = left.within(binding) + " " + operator + " " + right.within(binding + 1);
    if (left.type() == double.class || right.type() == double.class) {
      return new Term(
          source,
          double.class,
          void.class,
          binding,
          row -> real.applyAsDouble(left.real(row), right.real(row)));
    }
    ToLongFunction<Row> wide =
        row ->
            whole.applyAsLong(
                ((Number) left.on(row)).longValue(), ((Number) right.on(row)).longValue());
    return left.type() == long.class || right.type() == long.class
        ? new Term(source, long.class, void.class, binding, wide::applyAsLong)
        : new Term(source, int.class, void.class, binding, row -> (int) wide.applyAsLong(row));
  }
}
