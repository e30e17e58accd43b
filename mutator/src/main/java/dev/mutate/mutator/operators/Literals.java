package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Operands;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * {@code literal}. A number becomes a neighbour, a boolean its opposite, and a string empty. Where
 * one neighbour would repeat another operator's mutant, the other is taken.
 */
record Literals(
    Body body, Operands operands, IntTypes types, Exits exits, Assignments assignments) {

  List<Change> at(int at) {
    if (body.at(at) instanceof IincInsnNode increment) {
      return step(at, increment);
    }
    if (body.opcode(at) >= Opcodes.IFEQ && body.opcode(at) <= Opcodes.IFLE) {
      return comparedZero(at);
    }
    Literal changed = replacement(at).orElse(null);
    if (changed == null) {
      return List.of();
    }
    Literal original = Literal.of(body.at(at)).orElseThrow();
    Operands.Use use = operands.use(at);
    return change(
        at,
        describe(original, changed, type(original, use)),
        () -> new Edit(at, Code.of(changed.push()), infection(at, use, original, changed)));
  }

  /** What the constant that an instruction pushes becomes; empty if it has no mutant. */
  Optional<Literal> replacement(int at) {
    Literal original = Literal.of(body.at(at)).orElse(null);
    if (original == null || new ImpliedConstants(body, operands, types, exits).has(at)) {
      return Optional.empty();
    }
    Operands.Use use = operands.use(at);
    IntType type = type(original, use);
    // `p == false` for `p == true` is what negate makes.
    if (assignments.setsInlinedConstant(use.at())
        || (type == IntType.BOOLEAN && Code.isCondition(body.at(use.at())))) {
      return Optional.empty();
    }
    return original.neighbours(type).stream()
        .filter(changed -> !repeatsAnother(at, use, original, changed))
        .findFirst();
  }

  private IntType type(Literal literal, Operands.Use use) {
    if (!(literal.value() instanceof Integer)) {
      return IntType.UNKNOWN;
    }
    return exits.has(use.at())
        ? IntType.of(Type.getReturnType(body.method().desc).getDescriptor())
        : types.wanted(use);
  }

  private boolean repeatsAnother(int at, Operands.Use use, Literal original, Literal changed) {
    List<Integer> arms = operands.makers(use.at(), use.operand());
    if (arms.size() > 1) {
      // With equal arms, a `?:` is a forced condition.
      return arms.size() == 2
          && arms.stream().anyMatch(arm -> Literal.of(body.at(arm)).equals(Optional.of(changed)));
    }
    int jump = body.opcode(use.at()) == Opcodes.LCMP ? use.at() + 1 : use.at();
    return exits.wouldReturnConstant(at, changed)
        || (changed.is(0) && (assignments.isFirstWrite(use.at()) || isAbsorbedByZero(use)))
        || (original.isWhole()
            && movesBoundary(jump, use.operand(), changed.whole() > original.whole()));
  }

  /** {@code a & 0} or {@code 0 << a} is a constant, as a forced condition or result is. */
  private boolean isAbsorbedByZero(Operands.Use use) {
    int opcode = body.opcode(use.at());
    boolean isDistance = opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR && use.operand() == 1;
    return opcode >= Opcodes.IMUL && opcode <= Opcodes.LAND && !isDistance;
  }

  /** On whole numbers, {@code a < 6} for {@code a < 5} is {@code a <= 5}. */
  private boolean movesBoundary(int jump, int operand, boolean grows) {
    int opcode = body.opcode(jump);
    if (!Code.isCondition(body.at(jump)) || !Comparisons.isOrdering(opcode)) {
      return false;
    }
    String sign = Comparisons.sign(opcode);
    return (sign.equals("<") || sign.equals(">=")) == (grows == (operand == 1));
  }

  private Infection infection(int at, Operands.Use use, Literal original, Literal changed) {
    boolean isCompared =
        use.at() == at + 1
            && original.value() instanceof Integer
            && body.opcode(at + 1) >= Opcodes.IF_ICMPEQ
            && body.opcode(at + 1) <= Opcodes.IF_ICMPLE
            && !body.isJoin(at + 1);
    return isCompared ? compared(at + 1, original, changed) : Infection.always();
  }

  /** An ordering changes its answer only for the new bound, and an equality also for the old. */
  private Infection compared(int jump, Literal original, Literal changed) {
    Literal other = Comparisons.isOrdering(body.opcode(jump)) ? changed : original;
    return Infection.either((int) changed.whole(), (int) other.whole());
  }

  /** A comparison of an int with 0 is one instruction. */
  private List<Change> comparedZero(int at) {
    int before = body.opcode(at - 1);
    if (!types.comparesNumbers(at) || (before >= Opcodes.LCMP && before <= Opcodes.DCMPG)) {
      return List.of();
    }
    Literal zero = new Literal(0);
    Literal changed = new Literal(movesBoundary(at, 1, true) ? -1 : 1);
    JumpInsnNode jump = (JumpInsnNode) body.at(at);
    int opcode = jump.getOpcode() + Opcodes.IF_ICMPEQ - Opcodes.IFEQ;
    return change(
        at,
        describe(zero, changed, IntType.INT),
        () ->
            new Edit(
                at,
                Code.of(changed.push(), new JumpInsnNode(opcode, jump.label)),
                compared(at, zero, changed)));
  }

  /** So is {@code i += 2}. */
  private List<Change> step(int at, IincInsnNode increment) {
    int size = Math.abs(increment.incr);
    if (size == 1) {
      return List.of();
    }
    int changed = size < Short.MAX_VALUE ? size + 1 : size - 1;
    int step = increment.incr < 0 ? -changed : changed;
    return change(
        at,
        size + " became " + changed,
        () -> new Edit(at, Code.of(new IincInsnNode(increment.var, step)), Infection.always()));
  }

  private static String describe(Literal original, Literal changed, IntType type) {
    return original.text(type) + " became " + changed.text(type);
  }

  private static List<Change> change(int at, String description, Supplier<Edit> edit) {
    return List.of(new Change(Operator.LITERAL, "", description, at, () -> List.of(edit.get())));
  }
}
