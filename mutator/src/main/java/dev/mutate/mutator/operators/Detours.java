package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Says when sending control one way instead of another is no new program: the two ways run the same
 * code, or would do so under a mutant in the way that is skipped. So it is with {@code if (false)
 * f();} and the removal of that call.
 */
record Detours(Body body, Effects effects, Exits exits, Literals literals) {
  /** How far a way is followed, which keeps the work linear. Past it, the mutant is kept. */
  private static final int REACH = 64;

  boolean isNew(int skipped, int taken) {
    boolean isOwn = entries(skipped) == 1;
    return !runAlike(skipped, taken, isOwn) && !(isOwn && isOneMutantAway(skipped, taken));
  }

  boolean runAlike(int first, int second) {
    return runAlike(first, second, false);
  }

  /** Follows two ways in step, until they meet or leave the method. */
  private boolean runAlike(int skipped, int taken, boolean allowsLiteralMutant) {
    boolean mayDiffer = allowsLiteralMutant;
    int first = body.pastGotos(skipped);
    int second = body.pastGotos(taken);
    for (int step = 0; step < REACH && first != second; step++) {
      mayDiffer &= entries(first) == 1;
      if (isSame(first, second)) {
        if (Code.endsFlow(body.at(first))) {
          return true;
        }
      } else if (mayDiffer && becomes(first, second)) {
        mayDiffer = false;
      } else {
        return false;
      }
      first = body.pastGotos(first + 1);
      second = body.pastGotos(second + 1);
    }
    return first == second;
  }

  private boolean becomes(int first, int second) {
    Optional<Literal> other = Literal.of(body.at(second));
    return other.isPresent() && other.equals(literals.replacement(first));
  }

  private boolean isSame(int first, int second) {
    AbstractInsnNode instruction = body.at(first);
    return Code.alike(instruction, body.at(second))
        && body.slot(first) == body.slot(second)
        && isKnownByOperand(instruction)
        && (effects.isPure(first) || isReturn(first) || haveSameHandlers(first, second));
  }

  /** {@link Code#alike} does not compare what these hold. */
  private static boolean isKnownByOperand(AbstractInsnNode instruction) {
    return switch (instruction.getType()) {
      case AbstractInsnNode.JUMP_INSN,
          AbstractInsnNode.TABLESWITCH_INSN,
          AbstractInsnNode.LOOKUPSWITCH_INSN,
          AbstractInsnNode.IINC_INSN,
          AbstractInsnNode.INVOKE_DYNAMIC_INSN,
          AbstractInsnNode.MULTIANEWARRAY_INSN ->
          false;
      default -> true;
    };
  }

  private boolean isReturn(int at) {
    return exits.returnsValue(at) || body.opcode(at) == Opcodes.RETURN;
  }

  private boolean haveSameHandlers(int first, int second) {
    return body.method().tryCatchBlocks.stream()
        .allMatch(
            block -> {
              int start = body.index(block.start);
              int end = body.index(block.end);
              return (start <= first && first < end) == (start <= second && second < end);
            });
  }

  /** Looks at the first thing that the skipped way does, if no other way leads to that. */
  private boolean isOneMutantAway(int skipped, int taken) {
    int at = skipped;
    for (int step = 0; step < REACH && !exits.has(at) && effects.isPure(at); step++) {
      at = body.opcode(at) == Opcodes.GOTO ? body.target(at) : at + 1;
      if (entries(at) > (joinsConstant(at, taken) ? 2 : 1)) {
        return false;
      }
    }
    if (exits.has(at)) {
      return givesReturnConstant(taken, at);
    }
    if (Code.isCondition(body.at(at))) {
      return runAlike(body.target(at), taken)
          || (runAlike(at + 1, taken) && !new Bindings(body).follows(at));
    }
    int next = effects.afterRemovable(at);
    return next >= 0 && runAlike(next, taken);
  }

  /** Whether this is where the arms of a {@code ?:} meet, and the other arm is a constant. */
  private boolean joinsConstant(int at, int arm) {
    return exits.constants().stream().anyMatch(constant -> exits.reachedWith(constant, arm) >= at)
        && (body.pastGotos(arm + 1) == at || body.pastGotos(arm + 2) == at);
  }

  private boolean givesReturnConstant(int way, int exit) {
    return exits.constants().stream()
        .map(constant -> exits.reachedWith(constant, way))
        .anyMatch(other -> other == exit || (isReturn(other) && isReturn(exit)));
  }

  private int entries(int at) {
    return body.jumpsTo(at).size() + (Code.endsFlow(body.at(at - 1)) ? 0 : 1);
  }
}
