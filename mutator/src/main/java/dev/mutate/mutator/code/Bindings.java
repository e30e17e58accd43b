package dev.mutate.mutator.code;

import org.objectweb.asm.Opcodes;

/**
 * The code of {@code x instanceof T t}: {@code aload x; instanceof; ifeq; aload x; checkcast;
 * astore t}. A cast written by hand as the first statement of an {@code if} is the same down to the
 * line table, since a wrapped condition starts a line at the cast too. It is taken for a binding
 * wherever the language has them.
 */
public record Bindings(Body body) {
  /** Whether the pattern's variable is assigned right after this jump. */
  public boolean follows(int jump) {
    return body.isAtLeast(Opcodes.V14)
        && body.matches(jump - 2, Opcodes.ALOAD, Opcodes.INSTANCEOF, Opcodes.IFEQ)
        && body.matches(jump + 1, Opcodes.ALOAD, Opcodes.CHECKCAST, Opcodes.ASTORE)
        && body.slot(jump - 2) == body.slot(jump + 1);
  }

  /** In {@code if (!(x instanceof T t))}, the assignment is followed by a jump past the block. */
  boolean isNegated(int jump) {
    return follows(jump) && body.opcode(jump + 4) == Opcodes.GOTO && body.target(jump) == jump + 5;
  }

  /**
   * Whether this stores the variable, or the value of {@code f()} in {@code f() instanceof T t}.
   */
  boolean isStore(int at) {
    return follows(at - 3)
        || (body.opcode(at) == Opcodes.ASTORE
            && follows(at + 3)
            && body.slot(at) == body.slot(at + 1)
            && !body.startsLine(at + 1)
            && body.variable(at + 1).filter(local -> !local.name.contains("$")).isEmpty());
  }
}
