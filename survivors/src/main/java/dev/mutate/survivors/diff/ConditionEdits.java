package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.outer;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;
import static dev.mutate.survivors.diff.syntax.Nodes.user;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.survivors.diff.match.Instructions;
import dev.mutate.survivors.diff.syntax.JavaFile;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Names;
import dev.mutate.survivors.diff.syntax.Signs;
import java.util.Optional;

/** {@code boundary}, {@code negate}, {@code relational} and {@code force-condition}. */
record ConditionEdits(Spot spot) {
  Optional<Excerpt> boundary() {
    return comparison()
        .flatMap(
            binary ->
                spot.excerpt(
                    spot.patch().swap(binary, Signs.mirrored(Signs.inverse(binary.getOperator()))),
                    binary));
  }

  Optional<Excerpt> negate() {
    Expression condition = (Expression) spot.node();
    if (binds(condition)) {
      // Its variables would be used where the test has failed.
      return Optional.empty();
    }
    Patch patch = spot.patch();
    BinaryExpr binary = comparison().orElse(null);
    if (binary != null && !(comparesFloats() && Signs.isOrdering(binary.getOperator()))) {
      patch.swap(binary, Signs.inverse(binary.getOperator()));
    } else if (user(condition) instanceof UnaryExpr not && staysUnboxed(not)) {
      boolean keepsParentheses = Precedence.of(condition) < Precedence.neededAt(not);
      patch.replace(not, spot.file().text(keepsParentheses ? outer(condition) : condition));
    } else if (Precedence.of(condition) < Precedence.UNARY) {
      patch.wrap(condition, "!(", ")");
    } else {
      patch.wrap(condition, "!", "");
    }
    return spot.excerpt(patch, condition);
  }

  /** Without its {@code !}, a Boolean that is null could be passed on, where the mutant fails. */
  private boolean staysUnboxed(UnaryExpr not) {
    return !Instructions.unboxes(spot.body().at(spot.at() - 1))
        || user(not) instanceof NodeWithCondition;
  }

  Optional<Excerpt> relational(Conditions conditions) {
    BinaryExpr binary = comparison().orElse(null);
    if (binary == null) {
      return Optional.empty();
    }
    Operator sign = Signs.of(spot.change().variant());
    if (same(spot.anchor().detail(), bare(binary.getLeft()))) {
      sign = Signs.mirrored(sign);
    }
    Patch patch = spot.patch();
    if (isReadInversely(conditions) && comparesFloats() && Signs.isOrdering(sign)) {
      patch.wrap(binary, "!(", ")");
    } else if (isReadInversely(conditions)) {
      sign = Signs.inverse(sign);
    }
    if (!Signs.isOrdering(sign) && mayBeBoxed(binary.getLeft()) && mayBeBoxed(binary.getRight())) {
      // `==` would compare the boxes.
      patch.wrap(binary.getLeft(), "+", "");
    }
    return spot.excerpt(patch.swap(binary, sign), binary);
  }

  private boolean mayBeBoxed(Expression operand) {
    return !(bare(operand) instanceof BinaryExpr)
        && LiteralValues.of(operand).isEmpty()
        && spot.alignment().mayUnbox(operand);
  }

  Optional<Excerpt> force(Conditions conditions) {
    Expression condition = (Expression) spot.node();
    boolean value = Boolean.parseBoolean(spot.change().variant()) != isReadInversely(conditions);
    if (value && binds(condition)) {
      return Optional.empty();
    }
    Expression whole = condition;
    while (user(whole) instanceof UnaryExpr not) {
      whole = not;
      value = !value;
    }
    Patch patch = spot.patch();
    if (!new Effects(spot).isPure(whole)) {
      absorb(patch, spot.file(), whole, value);
    } else if (mustNotBeConstant(whole)) {
      patch.replace(whole, value ? "Boolean.TRUE" : "Boolean.FALSE");
    } else {
      patch.replace(whole, String.valueOf(value));
    }
    return spot.excerpt(patch, condition);
  }

  /** Gives a condition this value, after it has been evaluated. */
  static Patch absorb(Patch patch, JavaFile file, Expression condition, boolean value) {
    Operator connector = value ? Operator.OR : Operator.AND;
    // Java needs no parentheses in `a && b || true`, but a reader does.
    String text = Precedence.text(file, condition, Precedence.of(Operator.BINARY_OR));
    boolean isInChain = parent(condition) instanceof BinaryExpr;
    return patch.replace(
        condition,
        text + " " + connector.asString() + " " + value,
        isInChain ? 0 : Precedence.of(connector));
  }

  /** A constant makes code unreachable if it is a loop's condition, and a guard illegal. */
  private boolean mustNotBeConstant(Expression condition) {
    Node part = condition;
    while (parent(part) instanceof Expression around && isConstantBut(around, part)) {
      part = around;
    }
    Node user = parent(part);
    return user instanceof NodeWithBody
        || user instanceof SwitchEntry
        || (user instanceof VariableDeclarator variable && Names.canBeConstant(variable));
  }

  private boolean isConstantBut(Expression whole, Node part) {
    return (whole.isEnclosedExpr()
            || whole.isUnaryExpr()
            || whole.isBinaryExpr()
            || whole.isCastExpr()
            || whole.isConditionalExpr())
        && whole.getChildNodes().stream()
            .allMatch(
                child ->
                    same(child, part)
                        || !(child instanceof Expression other)
                        || spot.file().names().mayBeConstant(other));
  }

  /** Bytecode does not tell {@code !(a < b)} from {@code a >= b}, unless it compares floats. */
  private boolean isReadInversely(Conditions conditions) {
    boolean isKnown =
        comparesFloats()
            && comparison().filter(each -> Signs.isOrdering(each.getOperator())).isPresent();
    return !isKnown && conditions.jumpsWhenTrue(spot.at()) != spot.anchor().jumpsWhenTrue();
  }

  private Optional<BinaryExpr> comparison() {
    return spot.node() instanceof BinaryExpr binary
            && Signs.COMPARISONS.contains(binary.getOperator())
        ? Optional.of(binary)
        : Optional.empty();
  }

  private boolean comparesFloats() {
    return Instructions.comparesFloats(spot.body().at(spot.at() - 1));
  }

  private static boolean binds(Expression condition) {
    return condition instanceof InstanceOfExpr test && test.getPattern().isPresent();
  }
}
