package dev.mutate.survivors.diff.syntax;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralStringValueExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of literals, as a class file holds them: a boolean or a character is an Integer. */
public final class LiteralValues {
  /** Any escape, so that the second backslash of two does not start one. */
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u+(\\p{XDigit}{4})|.)");

  private LiteralValues() {}

  /** The number or string of a literal with or without a minus; empty for anything else. */
  public static Optional<Object> of(Expression expression) {
    try {
      return Optional.ofNullable(read(bare(expression)));
    } catch (IllegalArgumentException malformed) {
      // No compiler accepted this literal, so no class was made from this source.
      return Optional.empty();
    }
  }

  /** Whether a literal gives this constant, once it is widened to the constant's type. */
  public static boolean gives(Object literal, Object constant) {
    if (!(literal instanceof Number written && constant instanceof Number number)) {
      return literal.equals(constant);
    }
    if (number instanceof Float) {
      return Float.compare(written.floatValue(), number.floatValue()) == 0;
    }
    return number instanceof Double
        ? Double.compare(written.doubleValue(), number.doubleValue()) == 0
        : isWhole(written) && written.longValue() == number.longValue();
  }

  public static boolean isWhole(Object value) {
    return value instanceof Integer || value instanceof Long;
  }

  private static @Nullable Object read(Expression expression) {
    if (expression instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS) {
      return opposite(read(bare(unary.getExpression())));
    }
    if (expression instanceof BooleanLiteralExpr truth) {
      return truth.getValue() ? 1 : 0;
    }
    if (!(expression instanceof LiteralStringValueExpr literal)) {
      return null;
    }
    if (literal instanceof IntegerLiteralExpr number) {
      return number.asNumber().intValue();
    }
    if (literal instanceof LongLiteralExpr number) {
      return number.asNumber().longValue();
    }
    String text = literal.getValue();
    if (literal instanceof DoubleLiteralExpr) {
      String digits = text.replace("_", "");
      boolean isFloat = digits.endsWith("f") || digits.endsWith("F");
      return isFloat ? (Object) Float.valueOf(digits) : (Object) Double.valueOf(digits);
    }
    String value = unescaped(literal.isTextBlockLiteralExpr() ? text.stripIndent() : text);
    return literal.isCharLiteralExpr() ? (Object) (int) value.charAt(0) : value;
  }

  private static @Nullable Object opposite(@Nullable Object value) {
    if (value instanceof Integer number) {
      return -number;
    }
    if (value instanceof Long number) {
      return -number;
    }
    if (value instanceof Float number) {
      return -number;
    }
    return value instanceof Double number ? -number : null;
  }

  private static String unescaped(String text) {
    if (text.indexOf('\\') < 0) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group()
                        : Character.toString(Integer.parseInt(escape.group(1), 16))))
        .translateEscapes();
  }
}
