package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;

import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.match.Anchor.Role;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.objectweb.asm.tree.IincInsnNode;

/** The steps of declarations, assignments, {@code ++} and {@code --}. */
record Writes(Region region) {
  /** Of locals or of fields. */
  Step declaration(List<VariableDeclarator> variables, Step next) {
    Step rest = next;
    for (int i = variables.size() - 1; i >= 0; i--) {
      rest = variable(variables.get(i), rest);
    }
    return rest;
  }

  private Step variable(VariableDeclarator variable, Step next) {
    Expression value = variable.getInitializer().orElse(null);
    if (value == null) {
      return next;
    }
    String name = variable.getNameAsString();
    Step write =
        parent(variable) instanceof FieldDeclaration
            ? region.expect(at -> code().writesField(at, name), Role.WRITE, variable, next)
            : either(one(at -> code().writes(at, name), next), dropped(next));
    Step computed = region.value(value, write);
    return Names.canBeConstant(variable) && region.names().mayBeConstant(value)
        ? either(computed, next)
        : computed;
  }

  /** ECJ drops the value of a local that nothing reads. */
  private Step dropped(Step next) {
    return at -> Code.isStore(region.body().at(at)) ? Step.Move.NONE : next.at(at);
  }

  Step assignment(AssignExpr assignment, Step next) {
    Expression target = bare(assignment.getTarget());
    Expression value = assignment.getValue();
    Step write = write(target, assignment, next);
    Operator operator = assignment.getOperator().toBinaryOperator().orElse(null);
    if (operator == null) {
      Step plain = place(target, region.value(value, write));
      // ECJ makes one instruction of `i = i + 2` too.
      return bare(value) instanceof BinaryExpr sum
              && sum.getLeft().isNameExpr()
              && sum.getLeft().equals(target)
          ? either(plain, increment(target, sum, sum.getOperator(), sum.getRight(), next))
          : plain;
    }
    Sums sums = new Sums(region);
    Step computed = region.value(value, new Values(region).operation(operator, assignment, write));
    Step update =
        operator == Operator.PLUS
            ? sums.opened(
                place(target, read(target, either(computed, sums.appended(value, write)))))
            : place(target, read(target, computed));
    return either(
        update,
        increment(target, assignment, operator, value, next),
        place(target, region.value(value, accessor(next))));
  }

  Step step(UnaryExpr step, Step next) {
    Expression target = bare(step.getExpression());
    boolean adds = step.getOperator().asString().equals("++");
    Values values = new Values(region);
    // A boxed variable is read again for the value of `++i`.
    Step write = write(target, step, optional(at -> reads(target, at), next));
    Step computed = values.operation(adds ? Operator.PLUS : Operator.MINUS, step, write);
    return either(
        place(target, either(read(target, values.number(1, computed)), accessor(next))),
        increment(target, step, amount -> amount == (adds ? 1 : -1), next));
  }

  private Step increment(
      Expression target, Expression whole, Operator operator, Expression amount, Step next) {
    if ((operator != Operator.PLUS && operator != Operator.MINUS)
        || !region.names().mayBeConstant(amount)) {
      return Steps.NEVER;
    }
    Optional<Object> literal = LiteralValues.of(amount);
    int sign = operator == Operator.PLUS ? 1 : -1;
    return increment(
        target,
        whole,
        step -> literal.isEmpty() || LiteralValues.gives(literal.get(), sign * step),
        next);
  }

  /** An int local changes in one instruction. It is loaded before or after, if it is needed. */
  private Step increment(Expression target, Expression whole, IntPredicate fits, Step next) {
    if (!(target instanceof NameExpr name)) {
      return Steps.NEVER;
    }
    IntPredicate loads = at -> code().loads(at) && reads(target, at);
    IntPredicate increments =
        at ->
            region.body().at(at) instanceof IincInsnNode increment
                && !code().isCompilerMade(at)
                && fits.test(increment.incr)
                && code().usesLocal(at, name.getNameAsString());
    return optional(loads, region.expect(increments, Role.OPERATION, whole, optional(loads, next)));
  }

  /** One accessor does the whole update of another class's private field. */
  private Step accessor(Step next) {
    return one(at -> Instructions.isAccessor(region.body().at(at)), next);
  }

  /** What is computed of a target before its value: the object, or the array and the index. */
  private Step place(Expression target, Step next) {
    if (target instanceof ArrayAccessExpr element) {
      return region.values(List.of(element.getName(), element.getIndex()), next);
    }
    return target instanceof FieldAccessExpr field
        ? region.qualifier(field.getScope(), next)
        : next;
  }

  /** A boxed variable is read twice for {@code i++}. */
  private Step read(Expression target, Step next) {
    return one(at -> reads(target, at), optional(at -> reads(target, at), next));
  }

  private boolean reads(Expression target, int at) {
    if (target instanceof FieldAccessExpr field) {
      return code().readsField(at, field.getNameAsString());
    }
    return target instanceof NameExpr name
        ? code().reads(at, name.getNameAsString())
        : code().loadsElement(at);
  }

  private Step write(Expression target, Expression whole, Step next) {
    return region.expect(at -> writes(target, at), Role.WRITE, whole, next);
  }

  private boolean writes(Expression target, int at) {
    if (target instanceof FieldAccessExpr field) {
      return code().writesField(at, field.getNameAsString());
    }
    return target instanceof NameExpr name
        ? code().writes(at, name.getNameAsString())
        : code().storesElement(at);
  }

  private Bytecode code() {
    return region.code();
  }
}
