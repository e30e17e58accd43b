package dev.mutate.survivors.diff.syntax;

import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import java.util.List;
import java.util.stream.Stream;

/** How the signs of comparisons relate. */
public final class Signs {
  /** In the order of the opcodes from {@code ifeq} on; each pair is a test and its inverse. */
  public static final List<Operator> COMPARISONS =
      List.of(
          Operator.EQUALS,
          Operator.NOT_EQUALS,
          Operator.LESS,
          Operator.GREATER_EQUALS,
          Operator.GREATER,
          Operator.LESS_EQUALS);

  private Signs() {}

  public static boolean isOrdering(Operator sign) {
    return COMPARISONS.indexOf(sign) >= 2;
  }

  /** The comparison with the other answer, NaN aside. */
  public static Operator inverse(Operator sign) {
    return COMPARISONS.get(COMPARISONS.indexOf(sign) ^ 1);
  }

  /** The comparison with the same answer once its operands have changed sides. */
  public static Operator mirrored(Operator sign) {
    return switch (sign) {
      case LESS -> Operator.GREATER;
      case GREATER -> Operator.LESS;
      case LESS_EQUALS -> Operator.GREATER_EQUALS;
      case GREATER_EQUALS -> Operator.LESS_EQUALS;
      default -> sign;
    };
  }

  /** The operator that is written in this way. */
  public static Operator of(String text) {
    return Stream.of(Operator.values())
        .filter(sign -> sign.asString().equals(text))
        .findFirst()
        .orElseThrow();
  }
}
