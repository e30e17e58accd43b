package dev.mutate.survivors.watch;

import dev.mutate.mutator.code.Body;
import org.objectweb.asm.Opcodes;

/** Longs and floating numbers are compared by an instruction of its own, just before the jump. */
public final class Jumps {
  private Jumps() {}

  /** The instruction that takes the source's operands: that one, or else the given one. */
  public static int comparing(Body body, int at) {
    int before = body.opcode(at - 1);
    boolean isApart =
        body.opcode(at) >= Opcodes.IFEQ
            && body.opcode(at) <= Opcodes.IFLE
            && before >= Opcodes.LCMP
            && before <= Opcodes.DCMPG
            && !body.isJoin(at);
    return isApart ? at - 1 : at;
  }
}
