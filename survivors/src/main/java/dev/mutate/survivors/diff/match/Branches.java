package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import dev.mutate.survivors.diff.syntax.Nodes;
import dev.mutate.survivors.diff.syntax.Signs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The steps of a condition. Both ways out of each jump must lead where the source goes. */
record Branches(Region region) {
  /** What a jump compares the value on the stack with. */
  private enum Against {
    VALUE,
    ZERO,
    NULL
  }

  private record Test(Expression node, Operator sign, Against against, @Nullable Expression zero) {}

  Step of(Expression condition, Step ifTrue, Step ifFalse) {
    Expression negated = Nodes.negated(condition);
    if (negated != null) {
      return region.condition(negated, ifFalse, ifTrue);
    }
    if (condition instanceof BooleanLiteralExpr literal) {
      return either(literal.getValue() ? ifTrue : ifFalse);
    }
    if (condition instanceof BinaryExpr binary && Nodes.isConnector(binary)) {
      Step right = region.condition(binary.getRight(), ifTrue, ifFalse);
      return binary.getOperator() == Operator.AND
          ? region.condition(binary.getLeft(), right, ifFalse)
          : region.condition(binary.getLeft(), ifTrue, right);
    }
    Step tested = tested(condition, ifTrue, ifFalse);
    return mayBeFolded(condition) ? either(tested, ifTrue, ifFalse) : tested;
  }

  /** A constant leaves no trace, so another file's name counts only if it is spelled like one. */
  private boolean mayBeFolded(Expression condition) {
    if (!region.names().mayBeConstant(condition)) {
      return false;
    }
    if (!(condition instanceof NodeWithSimpleName<?> named)) {
      return true;
    }
    String name = named.getNameAsString();
    return region.names().isVariable(name) || name.chars().noneMatch(Character::isLowerCase);
  }

  private Step tested(Expression condition, Step ifTrue, Step ifFalse) {
    if (condition instanceof BinaryExpr binary
        && Signs.COMPARISONS.contains(binary.getOperator())) {
      return comparison(binary, ifTrue, ifFalse);
    }
    Test isTrue = new Test(condition, Operator.NOT_EQUALS, Against.ZERO, null);
    if (condition instanceof InstanceOfExpr test && test.getPattern().isPresent()) {
      // The operand is loaded again for the cast.
      Step bound = optional(region.code()::loads, new Patterns(region.code()).bindings(ifTrue));
      return new Values(region).instanceOf(test, jump(isTrue, bound, ifFalse));
    }
    Step computed = region.value(condition, jump(isTrue, ifTrue, ifFalse));
    if (condition instanceof ConditionalExpr choice) {
      return either(
          computed,
          region.condition(
              choice.getCondition(),
              region.condition(choice.getThenExpr(), ifTrue, ifFalse),
              region.condition(choice.getElseExpr(), ifTrue, ifFalse)));
    }
    if (condition instanceof SwitchExpr choice) {
      return either(
          computed,
          new Switches(region.code())
              .expression(choice, (at, result) -> at.condition(result, ifTrue, ifFalse)));
    }
    return computed;
  }

  /** Compilers push no 0 or null on the right, and ECJ none on the left. */
  private Step comparison(BinaryExpr binary, Step ifTrue, Step ifFalse) {
    Operator sign = binary.getOperator();
    List<Step> afterLeft = against(binary, sign, binary.getRight(), ifTrue, ifFalse);
    afterLeft.add(
        region.value(
            binary.getRight(), jump(new Test(binary, sign, Against.VALUE, null), ifTrue, ifFalse)));
    Step inOrder = region.value(binary.getLeft(), either(afterLeft.toArray(Step[]::new)));
    List<Step> mirrored = against(binary, Signs.mirrored(sign), binary.getLeft(), ifTrue, ifFalse);
    return mirrored.isEmpty()
        ? inOrder
        : either(inOrder, region.value(binary.getRight(), either(mirrored.toArray(Step[]::new))));
  }

  private List<Step> against(
      BinaryExpr binary, Operator sign, Expression operand, Step ifTrue, Step ifFalse) {
    List<Step> ways = new ArrayList<>();
    Expression other = bare(operand);
    if (other.isNullLiteralExpr()) {
      ways.add(jump(new Test(binary, sign, Against.NULL, null), ifTrue, ifFalse));
    } else if (new Values(region).mayBeZero(other)) {
      ways.add(jump(new Test(binary, sign, Against.ZERO, other), ifTrue, ifFalse));
    } else if (other.isBooleanLiteralExpr()) {
      // ECJ takes `a == true` for `a != false`.
      ways.add(jump(new Test(binary, Signs.inverse(sign), Against.ZERO, null), ifTrue, ifFalse));
    }
    return ways;
  }

  private Step jump(Test test, Step ifTrue, Step ifFalse) {
    return at -> {
      if (!fits(test, at)) {
        return Move.NONE;
      }
      boolean whenTrue = Instructions.sign(region.body().at(at)) == test.sign();
      return new Move(
          true,
          List.of(
              new Claim(whenTrue ? ifTrue : ifFalse, region.body().target(at)),
              new Claim(whenTrue ? ifFalse : ifTrue, at + 1)),
          new Anchor(Anchor.Role.TEST, test.node(), test.zero(), whenTrue));
    };
  }

  private boolean fits(Test test, int at) {
    Body body = region.body();
    if (!Code.isCondition(body.at(at)) || against(at) != test.against() || !region.holds(at)) {
      return false;
    }
    Operator sign = Instructions.sign(body.at(at));
    if (sign != test.sign() && sign != Signs.inverse(test.sign())) {
      return false;
    }
    // NaN must fail the test, which tells `a < b` from `!(a >= b)`.
    boolean nanIsGreater =
        body.opcode(at - 1) == Opcodes.FCMPG || body.opcode(at - 1) == Opcodes.DCMPG;
    return !Instructions.comparesFloats(body.at(at - 1))
        || !Signs.isOrdering(sign)
        || nanIsGreater == test.sign().asString().startsWith("<");
  }

  private Against against(int jump) {
    if (region.body().opcode(jump) >= Opcodes.IFNULL) {
      return Against.NULL;
    }
    return region.body().opcode(jump) >= Opcodes.IF_ICMPEQ
            || region.code().isIn(jump - 1, Opcodes.LCMP, Opcodes.DCMPG)
        ? Against.VALUE
        : Against.ZERO;
  }
}
