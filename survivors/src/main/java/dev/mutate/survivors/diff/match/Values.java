package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.later;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import dev.mutate.survivors.diff.match.Anchor.Role;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Names;
import dev.mutate.survivors.diff.syntax.Nodes;
import dev.mutate.survivors.diff.syntax.Signs;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;

/** The steps that compute an expression. */
record Values(Region region) {
  /** Without the other classes, a name may be a constant as well as a field. */
  Step of(Expression expression, Step next) {
    if (LiteralValues.of(expression).isPresent()) {
      return constant(expression, next);
    }
    Step computed = computed(expression, next);
    return region.names().mayBeConstant(expression)
        ? either(constant(expression, next), computed)
        : computed;
  }

  Step constant(Expression expression, Step next) {
    Optional<Object> literal = LiteralValues.of(expression);
    return region.expect(
        at ->
            literal.isPresent()
                ? code().pushes(at, literal.get())
                : Instructions.constant(region.body().at(at)).isPresent(),
        Role.CONSTANT,
        expression,
        next);
  }

  private Step computed(Expression expression, Step next) {
    if (expression instanceof NameExpr name) {
      return one(at -> code().reads(at, name.getNameAsString()), next);
    } else if (expression instanceof FieldAccessExpr access) {
      return field(access, next);
    } else if (expression instanceof BinaryExpr binary) {
      return binary(binary, next);
    } else if (expression instanceof UnaryExpr unary) {
      return unary(unary, next);
    } else if (expression instanceof AssignExpr assignment) {
      return new Writes(region).assignment(assignment, next);
    } else if (expression instanceof VariableDeclarationExpr declaration) {
      return new Writes(region).declaration(declaration.getVariables(), next);
    } else if (expression instanceof CastExpr cast) {
      // A cast of a constant is part of that constant.
      return Names.holdsConstants(cast.getType())
          ? computed(bare(cast.getExpression()), next)
          : region.value(cast.getExpression(), next);
    } else if (expression instanceof ConditionalExpr choice) {
      return region.condition(
          choice.getCondition(),
          region.value(choice.getThenExpr(), next),
          region.value(choice.getElseExpr(), next));
    } else if (expression instanceof InstanceOfExpr test) {
      return test.getPattern().isPresent() ? truth(test, next) : instanceOf(test, next);
    } else if (expression instanceof SwitchExpr choice) {
      return new Switches(code()).expression(choice, (at, result) -> at.value(result, next));
    } else if (expression instanceof ArrayAccessExpr access) {
      return region.values(
          List.of(access.getName(), access.getIndex()), one(code()::loadsElement, next));
    } else if (expression instanceof ArrayCreationExpr creation) {
      return array(creation, next);
    } else if (expression instanceof ArrayInitializerExpr elements) {
      return filledArray(elements.getValues(), next);
    } else if (expression.isNullLiteralExpr()) {
      return one(at -> code().is(at, Opcodes.ACONST_NULL), next);
    } else if (expression.isClassExpr()) {
      return one(at -> code().is(at, Opcodes.LDC) || code().readsField(at, "TYPE"), next);
    } else if (expression.isThisExpr() || expression.isSuperExpr()) {
      return next;
    }
    return new Invocations(region).of(expression, next);
  }

  Step instanceOf(InstanceOfExpr test, Step next) {
    return region.value(test.getExpression(), one(at -> code().is(at, Opcodes.INSTANCEOF), next));
  }

  private Step field(FieldAccessExpr access, Step next) {
    String name = access.getNameAsString();
    Step read =
        one(
            at ->
                code().readsField(at, name)
                    || (name.equals("length") && code().is(at, Opcodes.ARRAYLENGTH)),
            next);
    // A constant that is reached through an object is inlined too, after a check for null.
    boolean mayBeInlined =
        !region.names().mayBeType(access.getScope())
            && !name.equals("length")
            && region.names().mayBeConstant(name);
    return region.qualifier(
        access.getScope(), mayBeInlined ? either(read, constant(access, next)) : read);
  }

  private Step binary(BinaryExpr binary, Step next) {
    BinaryExpr.Operator operator = binary.getOperator();
    if (operator == BinaryExpr.Operator.PLUS) {
      return new Sums(region).of(binary, next);
    }
    if (Nodes.isConnector(binary) || Signs.COMPARISONS.contains(operator)) {
      Step truth = truth(binary, next);
      // ECJ computes `a != b` on booleans.
      return operator == BinaryExpr.Operator.NOT_EQUALS
          ? either(truth, operands(binary, one(at -> code().is(at, Opcodes.IXOR), next)))
          : truth;
    }
    return operands(binary, operation(operator, binary, next));
  }

  private Step operands(BinaryExpr binary, Step next) {
    return region.value(binary.getLeft(), region.value(binary.getRight(), next));
  }

  Step operation(BinaryExpr.Operator operator, Expression node, Step next) {
    return region.expect(
        at -> Instructions.computes(region.body().at(at), operator), Role.OPERATION, node, next);
  }

  private Step unary(UnaryExpr unary, Step next) {
    Expression operand = unary.getExpression();
    return switch (unary.getOperator()) {
      case PLUS -> computed(bare(operand), next);
      case MINUS ->
          region.value(
              operand,
              region.expect(
                  at -> code().isIn(at, Opcodes.INEG, Opcodes.DNEG), Role.OPERATION, unary, next));
      case BITWISE_COMPLEMENT ->
          region.value(operand, number(-1, operation(BinaryExpr.Operator.XOR, unary, next)));
      case LOGICAL_COMPLEMENT -> truth(unary, next);
      default -> new Writes(region).step(unary, next);
    };
  }

  /** The value of a condition is made as {@code condition ? 1 : 0} is. */
  private Step truth(Expression condition, Step next) {
    return region.condition(condition, number(1, next), number(0, next));
  }

  /** A number that the source does not show. */
  Step number(int value, Step next) {
    return one(at -> code().pushes(at, value), next);
  }

  private Step array(ArrayCreationExpr creation, Step next) {
    if (creation.getInitializer().isPresent()) {
      return filledArray(creation.getInitializer().get().getValues(), next);
    }
    List<Expression> sizes =
        creation.getLevels().stream().flatMap(level -> level.getDimension().stream()).toList();
    return region.values(sizes, one(this::makesArray, next));
  }

  /** An initializer, or variable arguments. */
  Step filledArray(List<Expression> elements, Step next) {
    return number(elements.size(), one(this::makesArray, elements(elements, 0, next)));
  }

  private Step elements(List<Expression> elements, int index, Step next) {
    if (index == elements.size()) {
      return next;
    }
    return later(
        () -> {
          Expression element = elements.get(index);
          Step rest = elements(elements, index + 1, next);
          Step stored = number(index, region.value(element, one(code()::storesElement, rest)));
          // ECJ does not store what a new array holds anyway.
          boolean mayBeLeftOut = element.isNullLiteralExpr() || mayBeZero(element);
          return mayBeLeftOut ? unlessStored(index, stored, rest) : stored;
        });
  }

  private Step unlessStored(int index, Step stored, Step rest) {
    return at ->
        code().pushes(at, index) && code().is(at - 1, Opcodes.DUP)
            ? stored.at(at)
            : either(rest).at(at);
  }

  boolean mayBeZero(Expression expression) {
    return LiteralValues.of(expression)
        .map(value -> value instanceof Number number && number.doubleValue() == 0)
        .orElseGet(() -> region.names().mayBeConstant(expression));
  }

  boolean makesArray(int at) {
    return code().isIn(at, Opcodes.NEWARRAY, Opcodes.ANEWARRAY)
        || code().is(at, Opcodes.MULTIANEWARRAY);
  }

  private Bytecode code() {
    return region.code();
  }
}
