package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.user;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * The constant that a mutant returns, and whether the compiler takes it in place of the old value.
 */
record Results(Spot spot) {
  private static final String EMPTY = "an empty ";
  private static final Map<String, String> ZEROS =
      Map.of(
          "long",
          "0L",
          "float",
          "0f",
          "double",
          "0.0",
          "byte",
          "(byte) 0",
          "short",
          "(short) 0",
          "char",
          "'\\0'",
          "character",
          "'\\0'");

  /** Methods of Map and Optional whose lambda returns the element type, and has no say in it. */
  private static final Set<String> TYPED_BY_RECEIVER = Set.of("computeIfAbsent", "or", "orElseGet");

  Type type() {
    return Type.getReturnType(spot.body().method().desc);
  }

  String constant() {
    String constant = spelled(spot.change().variant(), simpleName());
    // A type variable is compiled as its bound, but takes no value of that.
    return !constant.equals("null")
            && spot.alignment().declaration() instanceof MethodDeclaration method
            && method.getType() instanceof ClassOrInterfaceType declared
            && !declared.getNameAsString().equals(simpleName())
        ? "(" + declared.asString() + ") (Object) " + constant
        : constant;
  }

  private String simpleName() {
    return type().getClassName().substring(type().getClassName().lastIndexOf('.') + 1);
  }

  private String spelled(String described, String typeName) {
    if (described.equals("0")) {
      return ZEROS.getOrDefault(typeName.toLowerCase(Locale.ROOT), "0");
    }
    if (!described.startsWith(EMPTY)) {
      return described;
    }
    String kind = described.substring(EMPTY.length());
    return List.of("List", "Set", "Map").contains(kind)
        ? spot.file().nameFor("java.util.Collections") + ".empty" + kind + "()"
        : spot.file().nameFor(type().getClassName()) + ".empty()";
  }

  /**
   * Whether other code may take its types from a lambda's old result, which neither null nor an
   * empty collection gives. It then has to stay in the source, though it is not returned.
   */
  boolean mayLoseType() {
    if (!(spot.alignment().declaration() instanceof LambdaExpr lambda)
        || !(isNull() || spot.change().variant().startsWith(EMPTY))
        || isPassedTo(TYPED_BY_RECEIVER)) {
      return false;
    }
    if (!(user(lambda) instanceof NodeWithArguments<?> call)) {
      return !hasDeclaredType(lambda);
    }
    // The result of a lambda with declared types also chooses among overloads.
    return lambda.isExplicitlyTyped()
        || call.getArguments().stream().filter(Effects::isFunction).count() > 1
        || !(call instanceof Expression whole && hasDeclaredType(whole));
  }

  /** False for a lambda that may need a type which no spelling of the constant has. */
  boolean canBeWritten() {
    if (isNull() || !(spot.alignment().declaration() instanceof LambdaExpr)) {
      return true;
    }
    // Its result may be a type variable, whose name only the compiler knows.
    return !spot.file().names().isBound(simpleName())
        // Where the result is inferred as a whole, as in `map`, javac loses the type of its
        // elements.
        && (!mayLoseType() || isPassedTo(Set.of("flatMap")));
  }

  private boolean isNull() {
    return spot.change().variant().equals("null");
  }

  private boolean isPassedTo(Set<String> instanceMethods) {
    return spot.alignment().declaration() instanceof LambdaExpr lambda
        && user(lambda) instanceof MethodCallExpr call
        && instanceMethods.contains(call.getNameAsString())
        && call.getScope().filter(scope -> !spot.file().names().mayBeType(scope)).isPresent();
  }

  private static boolean hasDeclaredType(Expression expression) {
    Node user = user(expression);
    if (user instanceof VariableDeclarator variable) {
      return !variable.getType().asString().equals("var");
    }
    if (!(user instanceof ReturnStmt || user instanceof ExpressionStmt)) {
      return user instanceof AssignExpr || (user instanceof CastExpr && expression.isLambdaExpr());
    }
    Node around = parent(user);
    if (user instanceof ExpressionStmt) {
      return around instanceof BlockStmt;
    }
    while (!(around instanceof BodyDeclaration || around instanceof LambdaExpr)) {
      around = parent(around);
    }
    return around instanceof BodyDeclaration;
  }

  /** The constant, in the type of an expression that is not evaluated. */
  String constantLike(Expression old) {
    return "true ? "
        + constant()
        + " : "
        + Precedence.text(spot.file(), old, Precedence.CONDITIONAL);
  }
}
