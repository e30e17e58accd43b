package dev.mutate.metamorphic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;

/** Sums and products that have the type of their first operand, and throw if they do not fit it. */
final class Arithmetic {
  private Arithmetic() {}

  /** Ends the try where a result does not fit. */
  static <T> T exact(Supplier<T> result) {
    try {
      return result.get();
    } catch (ArithmeticException overflow) {
      throw new Calls.Stop(null);
    }
  }

  static <N extends Number> N sum(N value, Number amount) {
    return apply(value, amount, Double::sum, BigDecimal::add);
  }

  static <N extends Number> N product(N value, Number factor) {
    return apply(value, factor, (left, right) -> left * right, BigDecimal::multiply);
  }

  @SuppressWarnings("unchecked") // Each branch gives the class that it tested for.
  private static <N extends Number> N apply(
      N value, Number other, DoubleBinaryOperator rounded, BinaryOperator<BigDecimal> exact) {
    if (value instanceof Double) {
      return (N) Double.valueOf(rounded.applyAsDouble(value.doubleValue(), other.doubleValue()));
    }
    if (value instanceof Float) {
      return (N)
          Float.valueOf((float) rounded.applyAsDouble(value.doubleValue(), other.doubleValue()));
    }
    return (N)
        like(
            value, exact.apply(new BigDecimal(value.toString()), new BigDecimal(other.toString())));
  }

  private static Number like(Number model, BigDecimal result) {
    if (model instanceof Integer) {
      return result.intValueExact();
    }
    if (model instanceof Long) {
      return result.longValueExact();
    }
    if (model instanceof Short) {
      return result.shortValueExact();
    }
    if (model instanceof Byte) {
      return result.byteValueExact();
    }
    if (model instanceof BigInteger) {
      return result.toBigIntegerExact();
    }
    if (model instanceof BigDecimal) {
      return result;
    }
    throw new IllegalArgumentException(
        "Cannot calculate with a "
            + model.getClass().getName()
            + ". Write the follow-up as a lambda.");
  }
}
