package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.LCMP;

import dev.mutate.equivalence.analysis.Invariants;
import dev.mutate.equivalence.analysis.Meeting;
import dev.mutate.equivalence.flow.Loop;
import dev.mutate.equivalence.machine.Machine;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.values.Algebra;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Operation;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Expressions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** The condition that a mutant changes. */
record Condition(Invariants original, int at, Expressions expressions) {
  private Body body() {
    return original.graph().body();
  }

  private int opcode() {
    return body().opcode(at);
  }

  private List<State> before() {
    return original.before(at);
  }

  private Comparison in(State state) {
    return Machine.condition(state, opcode());
  }

  /** Whether longs or floats were compared first, which gave the jump one int. */
  private boolean isThreeWay() {
    int before = body().opcode(at - 1);
    return before >= LCMP && before <= DCMPG;
  }

  private boolean hasTwoOperands() {
    return isThreeWay() || (opcode() >= IF_ICMPEQ && opcode() <= IF_ACMPNE);
  }

  private Optional<String> expression(int below) {
    return expressions.operand(at - (isThreeWay() ? 1 : 0), below);
  }

  String left() {
    return Words.quoted(expression(hasTwoOperands() ? 1 : 0), "the value that is tested");
  }

  String right() {
    if (hasTwoOperands()) {
      return Words.quoted(expression(0), "the one that it is compared with");
    }
    return opcode() >= IFNULL ? "null" : "0";
  }

  private Comparison first() {
    return in(before().get(0));
  }

  boolean isOfFlag() {
    return !hasTwoOperands()
        && (first().left().domain().equals(Domain.BOOLEAN)
            || (body().at(at - 1) instanceof MethodInsnNode call && call.desc.endsWith(")Z"))
            || body().variable(at - 1).filter(local -> local.desc.equals("Z")).isPresent());
  }

  /** Whether the value that is tested is one of the loop's own. */
  boolean changesIn(Loop loop) {
    Meeting header = new Meeting(original.graph(), loop.header(), before().get(0).terms());
    return first().left().domain().isWhole()
        && !isOfFlag()
        && Stream.of(first().left(), first().right())
            .allMatch(each -> header.isFixed(each) || isCounter(each))
        && header.isFixed(first().left()) != header.isFixed(first().right());
  }

  private static boolean isCounter(Term value) {
    return (value.is(Operation.ADD) ? value.argument(0) : value).arguments().isEmpty();
  }

  String text() {
    return hasTwoOperands()
        ? "the comparison of " + left() + " with " + right()
        : "the test of " + left();
  }

  /** Whether the two operands are equal on this path from the test. */
  boolean isTiedOn(State path) {
    return before().stream()
        .map(this::in)
        .anyMatch(test -> path.facts().holds(test.with(Comparison.Relation.EQUAL)));
  }

  /** What is known of the operands, as a clause; empty if no one thing holds on all paths. */
  Optional<String> known() {
    Range difference = range(test -> test.right());
    if (isOfFlag()) {
      return Optional.of(left() + " is always " + difference.is(1))
          .filter(text -> difference.isConstant());
    }
    Domain domain = first().left().domain();
    boolean isAgainstNumber =
        first().right().constant() != null && domain.isWhole() && !domain.equals(Algebra.SIGN);
    Range value = range(test -> before().get(0).terms().zero());
    if (isAgainstNumber && (difference.low() >= 0 || difference.high() <= 0)) {
      return Optional.of(left() + " is " + Words.range(value));
    }
    return relation(difference, domain.isReference())
        .map(relation -> left() + " is " + relation + " " + right());
  }

  private Optional<String> relation(Range difference, boolean isReference) {
    boolean isUnequal =
        before().stream()
            .allMatch(state -> state.facts().holds(in(state).with(Comparison.Relation.UNEQUAL)));
    // NaN is neither less nor greater.
    boolean isOfFloats = first().left().domain().equals(Algebra.SIGN) && isThreeWay();
    if (isOfFloats && (difference.high() < 0 || difference.low() > 0)) {
      return Optional.of(difference.high() < 0 ? "never at or above" : "never at or below");
    }
    if (difference.is(0)) {
      return Optional.of(isReference ? "always" : "always equal to");
    }
    if (!isReference && difference.high() <= 0) {
      return Optional.of(difference.high() < 0 ? "always less than" : "never greater than");
    }
    if (!isReference && difference.low() >= 0) {
      return Optional.of(difference.low() > 0 ? "always greater than" : "never less than");
    }
    return Optional.of(isReference ? "never" : "never equal to").filter(text -> isUnequal);
  }

  private Range range(Function<Comparison, Term> from) {
    return before().stream()
        .map(state -> state.facts().difference(in(state).left(), from.apply(in(state))))
        .reduce(Range::union)
        .orElseThrow();
  }
}
