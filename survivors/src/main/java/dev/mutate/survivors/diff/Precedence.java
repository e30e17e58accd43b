package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithTraversableScope;
import dev.mutate.survivors.diff.syntax.JavaFile;

/** How tightly expressions bind: the higher, the tighter. */
final class Precedence {
  static final int CONDITIONAL = 2;
  static final int UNARY = 13;
  static final int PRIMARY = 14;

  private Precedence() {}

  static int of(BinaryExpr.Operator operator) {
    return switch (operator) {
      case OR -> 3;
      case AND -> 4;
      case BINARY_OR -> 5;
      case XOR -> 6;
      case BINARY_AND -> 7;
      case EQUALS, NOT_EQUALS -> 8;
      case LESS, GREATER, LESS_EQUALS, GREATER_EQUALS -> 9;
      case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> 10;
      case PLUS, MINUS -> 11;
      case MULTIPLY, DIVIDE, REMAINDER -> 12;
    };
  }

  static int of(Expression expression) {
    if (expression instanceof BinaryExpr binary) {
      return of(binary.getOperator());
    } else if (expression.isInstanceOfExpr()) {
      return of(BinaryExpr.Operator.LESS);
    } else if (expression.isConditionalExpr()) {
      return CONDITIONAL;
    } else if (expression.isAssignExpr() || expression.isLambdaExpr()) {
      return CONDITIONAL - 1;
    }
    return expression.isUnaryExpr() || expression.isCastExpr() || expression.isSwitchExpr()
        ? UNARY
        : PRIMARY;
  }

  /** The least that may stand where an expression does, without parentheses. */
  static int neededAt(Expression expression) {
    Node parent = parent(expression);
    if (parent instanceof BinaryExpr binary) {
      return of(binary.getOperator()) + (same(binary.getLeft(), expression) ? 0 : 1);
    } else if (parent instanceof CastExpr cast) {
      // `(Object) -1` is a subtraction.
      return cast.getType().isPrimitiveType() ? UNARY : PRIMARY;
    } else if (parent instanceof UnaryExpr || parent instanceof InstanceOfExpr) {
      return of((Expression) parent);
    } else if (parent instanceof ConditionalExpr choice) {
      return CONDITIONAL + (same(choice.getCondition(), expression) ? 1 : 0);
    }
    boolean isQualifier =
        parent instanceof ArrayAccessExpr access
            ? same(access.getName(), expression)
            : parent instanceof NodeWithTraversableScope scoped
                && same(scoped.traverseScope().orElse(null), expression);
    return isQualifier || parent instanceof MethodReferenceExpr ? PRIMARY : 0;
  }

  /** An expression's text for a place that needs this precedence. */
  static String text(JavaFile file, Expression expression, int needed) {
    return of(expression) < needed ? "(" + file.text(expression) + ")" : file.text(expression);
  }
}
