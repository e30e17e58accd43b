package dev.mutate.survivors.diff;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;

/** {@code empty-body}. */
record BodyEdits(Spot spot) {
  Optional<Excerpt> empty() {
    return patch().map(patch -> new Excerpt(patch.toEdit(), "", List.of()));
  }

  private Optional<Patch> patch() {
    Results results = new Results(spot);
    boolean isVoid = results.type().getSort() == Type.VOID;
    String exit = isVoid ? "return;" : "return " + results.constant() + ";";
    String block = Slots.block(isVoid ? List.of() : List.of(exit));
    if (spot.node() instanceof MethodDeclaration method) {
      return Optional.of(spot.patch().replace(method.getBody().orElseThrow(), block));
    }
    if (!(spot.node() instanceof LambdaExpr lambda)) {
      return staticInitializers();
    }
    if (!results.canBeWritten()) {
      return Optional.empty();
    }
    Statement body = lambda.getBody();
    if (!results.mayLoseType() && !Slots.mayFeedCatch(lambda)) {
      boolean takesValue = !isVoid && body.isExpressionStmt();
      return Optional.of(spot.patch().replace(body, takesValue ? results.constant() : block));
    }
    // The old body stays as dead code, for the types and exceptions that are inferred from it.
    if (body instanceof ExpressionStmt simple) {
      String dead = "{ if (false) " + spot.file().text(body) + "; }";
      return Optional.of(
          spot.patch().replace(body, isVoid ? dead : results.constantLike(simple.getExpression())));
    }
    int brace = spot.file().start(body);
    return Optional.of(spot.patch().replace(brace, brace + 1, "{ if (true) " + exit));
  }

  /** All of a class's static initializers are one method. None of them sets a final field. */
  private Optional<Patch> staticInitializers() {
    Patch patch = spot.patch();
    boolean isChanged = false;
    for (BodyDeclaration<?> member : Names.members(spot.node())) {
      if (member instanceof InitializerDeclaration block && block.isStatic()) {
        patch.replace(block.getBody(), "{}");
        isChanged = true;
      } else if (member instanceof FieldDeclaration field && field.isStatic() && !field.isFinal()) {
        for (VariableDeclarator variable : field.getVariables()) {
          if (variable.getInitializer().isPresent()) {
            AssignmentEdits.withoutValue(patch, spot.file(), variable);
            isChanged = true;
          }
        }
      }
    }
    return isChanged ? Optional.of(patch) : Optional.empty();
  }
}
