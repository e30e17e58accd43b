package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** {@code return-constant}. The returned expression stays, if it does anything. */
record ResultEdits(Spot spot) {
  Optional<Excerpt> returnConstant() {
    Statement statement = (Statement) spot.node();
    Expression result =
        statement instanceof ReturnStmt exit
            ? exit.getExpression().orElseThrow()
            : statement.asExpressionStmt().getExpression();
    return patch(statement, result)
        .map(patch -> new Excerpt(patch.toEdit(), spot.file().plain(result), List.of()));
  }

  private Optional<Patch> patch(Statement statement, Expression result) {
    Results results = new Results(spot);
    Effects effects = new Effects(spot);
    if (!results.canBeWritten()) {
      return Optional.empty();
    }
    String constant = results.mayLoseType() ? results.constantLike(result) : results.constant();
    Expression inner = bare(result);
    if (effects.isPure(result)) {
      return Optional.of(spot.patch().replace(result, constant));
    }
    if (results.type().getSort() == Type.BOOLEAN
        && (inner.isBinaryExpr() || inner.isUnaryExpr() || inner.isInstanceOfExpr())) {
      return Optional.of(
          ConditionEdits.absorb(spot.patch(), spot.file(), result, constant.equals("true")));
    }
    if (!keep(result, results.type(), effects)) {
      return Optional.empty();
    }
    List<String> statements = new ArrayList<>(effects.statements());
    statements.add("return " + constant + ";");
    return Optional.of(new Slots(spot).replace(statement, statements));
  }

  /** The declared type keeps what was inferred for the expression, and the cast that it needed. */
  private boolean keep(Expression result, Type type, Effects effects) {
    boolean needsType =
        !Effects.isStatement(bare(result))
            || effects.needsTarget(result)
            || spot.body().opcode(spot.at() - 1) == Opcodes.CHECKCAST;
    return (needsType && spot.alignment().declaration() instanceof MethodDeclaration method)
        ? effects.declare(method.getType().asString(), spot.file().text(result))
        : effects.keep(result, type);
  }
}
