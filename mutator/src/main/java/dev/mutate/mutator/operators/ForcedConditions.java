package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/** {@code force-condition}. The condition's operands are still evaluated; only its answer goes. */
record ForcedConditions(Body body, Comparisons comparisons, Detours detours) {

  List<Change> at(int at) {
    if (!Code.isCondition(body.at(at))) {
      return List.of();
    }
    boolean jumpsWhenTrue = comparisons.source(at) == body.opcode(at);
    return Stream.of(false, true)
        .filter(value -> isNew(at, value == jumpsWhenTrue))
        .map(
            value ->
                new Change(
                    Operator.FORCE_CONDITION,
                    String.valueOf(value),
                    comparisons.text(at) + " became " + value,
                    at,
                    () -> List.of(edit(at, value == jumpsWhenTrue))))
        .toList();
  }

  /** No source can bind the {@code t} of {@code x instanceof T t} when the test fails. */
  private boolean isNew(int at, boolean jumps) {
    return jumps
        ? detours.isNew(at + 1, body.target(at))
        : detours.isNew(body.target(at), at + 1) && !new Bindings(body).follows(at);
  }

  private Edit edit(int at, boolean jumps) {
    int opcode = body.opcode(at);
    boolean takesTwo = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
    InsnList code = takesTwo ? Code.ops(Opcodes.POP, Opcodes.POP) : Code.ops(Opcodes.POP);
    if (jumps) {
      code.add(new JumpInsnNode(Opcodes.GOTO, ((JumpInsnNode) body.at(at)).label));
      // The JVM verifies dead code too, and wants a frame at its start.
      body.addLabel(at + 1);
    }
    return new Edit(at, code, Infection.comparison(opcode, jumps ? Opcodes.GOTO : Opcodes.NOP));
  }
}
