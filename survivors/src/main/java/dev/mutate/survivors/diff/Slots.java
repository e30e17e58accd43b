package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import dev.mutate.survivors.diff.syntax.JavaFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places where a statement may stand, and what each takes in its stead. */
record Slots(Spot spot) {
  private static final Set<String> NEVER_ILLEGAL_TO_CATCH =
      Set.of(
          "ArithmeticException",
          "ClassCastException",
          "Error",
          "Exception",
          "IllegalArgumentException",
          "IllegalStateException",
          "IndexOutOfBoundsException",
          "NullPointerException",
          "NumberFormatException",
          "RuntimeException",
          "SecurityException",
          "Throwable",
          "UnsupportedOperationException");

  /** Whether an expression is there for its effect alone. */
  boolean isDiscarded(Expression expression) {
    Node parent = parent(expression);
    if (parent instanceof ForStmt loop) {
      return !same(loop.getCompare().orElse(null), expression);
    }
    if (!(parent instanceof ExpressionStmt)) {
      return false;
    }
    if (parent(parent) instanceof SwitchEntry entry) {
      return entry.getType() != SwitchEntry.Type.EXPRESSION || parent(entry) instanceof SwitchStmt;
    }
    return !(parent(parent) instanceof LambdaExpr) || spot.body().method().desc.endsWith(")V");
  }

  /** Puts statements in the place of a discarded expression, if that place takes them. */
  Optional<Patch> replace(Expression discarded, List<String> statements) {
    if (!(parent(discarded) instanceof ForStmt loop)) {
      return Optional.of(replace((Statement) parent(discarded), statements));
    }
    if (statements.size() > 1 || statements.stream().anyMatch(Slots::isMoreThanExpression)) {
      return Optional.empty();
    }
    if (statements.size() == 1) {
      String statement = statements.get(0);
      return Optional.of(
          spot.patch().replace(discarded, statement.substring(0, statement.length() - 1)));
    }
    boolean isUpdate = loop.getUpdate().stream().anyMatch(each -> same(each, discarded));
    return Optional.of(delete(discarded, isUpdate ? loop.getUpdate() : loop.getInitialization()));
  }

  private static boolean isMoreThanExpression(String statement) {
    return statement.startsWith("if (") || statement.contains(" unused");
  }

  /** Deletes one of a list, with its comma. */
  Patch delete(Expression item, List<Expression> list) {
    JavaFile file = spot.file();
    int index = IntStream.range(0, list.size()).filter(i -> same(list.get(i), item)).sum();
    if (index > 0) {
      return spot.patch().replace(file.end(list.get(index - 1)), file.end(item), "");
    }
    int end = list.size() > 1 ? file.start(list.get(1)) : file.end(item);
    return spot.patch().replace(file.start(item), end, "");
  }

  Patch replace(Statement statement, List<String> statements) {
    Node parent = parent(statement);
    if (parent instanceof SwitchEntry entry
        && entry.getType() != SwitchEntry.Type.STATEMENT_GROUP) {
      return spot.patch()
          .replace(spot.file().start(statement), spot.file().end(entry), block(statements));
    }
    boolean isInList = parent instanceof BlockStmt || parent instanceof SwitchEntry;
    return spot.patch()
        .replace(statement, isInList ? String.join(" ", statements) : block(statements));
  }

  static String block(List<String> statements) {
    return statements.isEmpty() ? "{}" : "{ " + String.join(" ", statements) + " }";
  }

  /**
   * Whether a {@code catch} may rely on this code to throw: one for a checked exception that
   * nothing throws does not compile. A lambda's exceptions may be inferred for the call around it.
   */
  static boolean mayFeedCatch(Node code) {
    for (Node inner = code; !(inner instanceof BodyDeclaration); inner = parent(inner)) {
      if (parent(inner) instanceof TryStmt attempt
          && same(attempt.getTryBlock(), inner)
          && attempt.getCatchClauses().stream()
              .flatMap(each -> Stream.of(each.getParameter().getType().asString().split("\\|")))
              .anyMatch(type -> !NEVER_ILLEGAL_TO_CATCH.contains(type.strip()))) {
        return true;
      }
    }
    return false;
  }
}
