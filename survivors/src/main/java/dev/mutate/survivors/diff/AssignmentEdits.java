package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;
import static dev.mutate.survivors.diff.syntax.Nodes.user;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.syntax.JavaFile;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;

/** {@code remove-assignment}. The object and the value stay. */
record AssignmentEdits(Spot spot) {
  Optional<Excerpt> remove() {
    if (!spot.role(Anchor.Role.WRITE)) {
      return Optional.empty();
    }
    Type type = Type.getType(((FieldInsnNode) spot.body().at(spot.at())).desc);
    Optional<Patch> patch;
    if (spot.node() instanceof VariableDeclarator variable) {
      patch = initializer(variable, type);
    } else {
      Expression write = (Expression) spot.node();
      patch = new Slots(spot).isDiscarded(write) ? statement(write, type) : value(write, type);
    }
    return patch.flatMap(each -> spot.excerpt(each, spot.node()));
  }

  /** What the value does moves into an initializer block. */
  private Optional<Patch> initializer(VariableDeclarator variable, Type type) {
    FieldDeclaration field = (FieldDeclaration) parent(variable);
    Effects effects = new Effects(spot);
    if (!effects.keep(variable.getInitializer().orElseThrow(), type)) {
      return Optional.empty();
    }
    Patch patch = withoutValue(spot.patch(), spot.file(), variable);
    if (effects.statements().isEmpty()) {
      return Optional.of(patch);
    }
    int end = spot.file().end(field);
    String block = (field.isStatic() ? " static " : " ") + Slots.block(effects.statements());
    return Optional.of(patch.replace(end, end, block))
        .filter(each -> same(field.getVariables().getLast().orElseThrow(), variable));
  }

  static Patch withoutValue(Patch patch, JavaFile file, VariableDeclarator variable) {
    // Brackets may follow the name.
    int name = file.end(variable.getName());
    String rest = file.text().substring(name, file.start(variable.getInitializer().orElseThrow()));
    int brackets = rest.contains("/") ? -1 : rest.lastIndexOf(']');
    return patch.replace(name + brackets + 1, file.end(variable), "");
  }

  private Optional<Patch> statement(Expression write, Type type) {
    Effects effects = new Effects(spot);
    Expression target = target(write);
    boolean isKept;
    if (write instanceof AssignExpr plain && plain.getOperator() == AssignExpr.Operator.ASSIGN) {
      isKept =
          (!(target instanceof FieldAccessExpr field) || effects.keep(field.getScope()))
              && effects.keep(plain.getValue(), type);
    } else if (effects.isUnqualified(target) && type.getSort() < Type.ARRAY && !mayFail(write)) {
      isKept = !(write instanceof AssignExpr update) || effects.keep(update.getValue());
    } else {
      isKept = effects.declare("Object", newValue(write));
    }
    return isKept ? new Slots(spot).replace(write, effects.statements()) : Optional.empty();
  }

  private boolean mayFail(Expression write) {
    return write instanceof AssignExpr update
        && (spot.alignment().mayUnbox(write)
            || (List.of(Operator.DIVIDE, Operator.REMAINDER).contains(operator(update))
                && !Effects.isNonZero(update.getValue())));
  }

  /** An assignment that is an operand leaves its value, in the field's type. */
  private Optional<Patch> value(Expression write, Type type) {
    Expression target = target(write);
    Patch patch = spot.patch();
    if (write instanceof UnaryExpr step && step.isPostfix()) {
      return Optional.of(patch.replace(write, spot.file().text(target)))
          .filter(each -> type.getSort() < Type.ARRAY);
    }
    Effects effects = new Effects(spot);
    if (!effects.isUnqualified(target)) {
      return Optional.empty();
    }
    if (type.getSort() == Type.INT && write.isUnaryExpr()) {
      return Optional.of(patch.replace(write, newValue(write), Precedence.of(Operator.PLUS)));
    }
    Expression plain =
        write instanceof AssignExpr assignment
                && assignment.getOperator() == AssignExpr.Operator.ASSIGN
            ? assignment.getValue()
            : null;
    if (type.getSort() < Type.ARRAY) {
      String value =
          plain == null
              ? "(" + newValue(write) + ")"
              : Precedence.text(spot.file(), plain, Precedence.UNARY);
      return Optional.of(
          patch.replace(write, "(" + type.getClassName() + ") " + value, Precedence.UNARY));
    }
    // The value's own type may be narrower, which only an assignment or a return puts right.
    Node user = user(write);
    boolean takesAnyType =
        user instanceof AssignExpr
            || (user instanceof ReturnStmt
                && !(spot.alignment().declaration() instanceof LambdaExpr));
    return plain != null
            && takesAnyType
            && !effects.needsTarget(plain)
            && !type.getClassName().matches("java.lang.(Byte|Short|Character)")
        ? Optional.of(patch.replace(write, spot.file().text(plain)))
        : Optional.empty();
  }

  /** Of an update such as {@code n += 2}, that is {@code n + 2}. */
  private String newValue(Expression write) {
    String target = spot.file().text(target(write));
    if (write instanceof AssignExpr update) {
      Operator operator = operator(update);
      String value = Precedence.text(spot.file(), update.getValue(), Precedence.of(operator) + 1);
      return target + " " + operator.asString() + " " + value;
    }
    return target + " " + ((UnaryExpr) write).getOperator().asString().charAt(0) + " 1";
  }

  private static Operator operator(AssignExpr update) {
    return update.getOperator().toBinaryOperator().orElseThrow();
  }

  private static Expression target(Expression write) {
    return bare(
        write instanceof AssignExpr assignment
            ? assignment.getTarget()
            : ((UnaryExpr) write).getExpression());
  }
}
