package dev.mutate.survivors.diff.syntax;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import org.jspecify.annotations.Nullable;

/** Ways around a syntax tree. */
public final class Nodes {
  private Nodes() {}

  /** JavaParser's own {@code equals} takes any two nodes with the same text for equal. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean same(@Nullable Node first, @Nullable Node second) {
    return first == second;
  }

  /** The node around one that is not the file itself. */
  public static Node parent(Node node) {
    return node.getParentNode().orElseThrow();
  }

  /** An expression without its parentheses. */
  public static Expression bare(Expression expression) {
    Expression inner = expression;
    while (inner instanceof EnclosedExpr enclosed) {
      inner = enclosed.getInner();
    }
    return inner;
  }

  /** An expression with its parentheses. */
  public static Expression outer(Expression expression) {
    Expression outer = expression;
    while (parent(outer) instanceof EnclosedExpr enclosed) {
      outer = enclosed;
    }
    return outer;
  }

  /** What takes the value of an expression. */
  public static Node user(Expression expression) {
    return parent(outer(expression));
  }

  /** The operand of a {@code !}; null for any other node. */
  public static @Nullable Expression negated(Node node) {
    return node instanceof UnaryExpr unary
            && unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT
        ? unary.getExpression()
        : null;
  }

  public static boolean isConnector(BinaryExpr binary) {
    return binary.getOperator() == BinaryExpr.Operator.AND
        || binary.getOperator() == BinaryExpr.Operator.OR;
  }

  /** Whether this is {@code ++} or {@code --}. */
  public static boolean isStep(UnaryExpr unary) {
    return unary.getOperator().asString().length() == 2;
  }

  public static int firstLine(Node node) {
    return node.getBegin().orElseThrow().line;
  }

  public static int lastLine(Node node) {
    return node.getEnd().orElseThrow().line;
  }
}
