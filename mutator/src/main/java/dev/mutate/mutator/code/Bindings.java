package dev.mutate.mutator.code;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The code of {@code x instanceof T t}: {@code aload x; instanceof; ifeq; aload x; checkcast;
 * astore t}. A cast written by hand as the first statement of an {@code if} is the same down to the
 * line table, since a wrapped condition starts a line at the cast too. It is taken for a binding
 * wherever the language has them. A record pattern goes on from the cast to take the value apart.
 */
public record Bindings(Body body) {
  private static final String SWITCHES = "java/lang/runtime/SwitchBootstraps";

  /** Whether this asks the JDK which case of a switch on patterns fits. */
  public static boolean selectsCase(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode call
        && call.bsm.getOwner().equals(SWITCHES);
  }

  /** Whether the pattern's variables are assigned right after this jump. */
  public boolean follows(int jump) {
    return end(jump) > jump + 1;
  }

  /** Whether a record pattern makes this call: what an accessor throws there is wrapped. */
  public boolean readsComponent(int at) {
    return body.isAtLeast(Opcodes.V19)
        && body.at(at) instanceof MethodInsnNode
        && body.handlers().startingAt(at).stream()
            .anyMatch(range -> wraps(range.handler()) || wraps(range.handler() + 1));
  }

  private boolean wraps(int at) {
    return body.at(at) instanceof TypeInsnNode creation
        && creation.desc.equals("java/lang/MatchException");
  }

  /** javac goes back to the switch by {@code push index; istore; goto} when a case has failed. */
  public boolean triesNextCase(int at) {
    if (!body.matches(at + 1, Opcodes.ISTORE, Opcodes.GOTO)) {
      return false;
    }
    // A primitive component is boxed on the way.
    int start = body.target(at + 2);
    return selectsCase(body.at(start + 2)) || selectsCase(body.at(start + 3));
  }

  /** In {@code if (!(x instanceof T t))}, the assignment is followed by a jump past the block. */
  boolean isNegated(int jump) {
    int end = end(jump);
    return follows(jump) && body.opcode(end) == Opcodes.GOTO && body.target(jump) == end + 1;
  }

  /** Whether this stores the value of {@code f()} in {@code f() instanceof T t}. */
  boolean storesOperand(int at) {
    return body.opcode(at) == Opcodes.ASTORE
        && follows(at + 3)
        && body.slot(at) == body.slot(at + 1)
        && !body.startsLine(at + 1)
        && !isNamed(at + 1);
  }

  /** The instruction after the pattern's last assignment; without one, after the jump. */
  int end(int jump) {
    // ECJ has `dup; astore x` where javac has `astore x; aload x`.
    if (!body.isAtLeast(Opcodes.V14)
        || !body.matches(jump - 1, Opcodes.INSTANCEOF, Opcodes.IFEQ, Opcodes.ALOAD)
        || body.slot(jump - 2) != body.slot(jump + 1)) {
      return jump + 1;
    }
    if (body.opcode(jump + 2) != Opcodes.CHECKCAST) {
      // javac drops a cast that cannot fail.
      boolean isCopied = body.opcode(jump + 2) == Opcodes.ASTORE && !body.startsLine(jump + 1);
      return isCopied && body.isAtLeast(Opcodes.V21) ? jump + 3 : jump + 1;
    }
    if (readsComponent(jump + 3) || readsComponent(jump + 4) || readsComponent(jump + 5)) {
      return endOfComponents(jump + 3);
    }
    return body.opcode(jump + 3) == Opcodes.ASTORE ? jump + 4 : jump + 1;
  }

  private int endOfComponents(int start) {
    int end = start;
    for (int at = start; takesApart(at); at++) {
      if (Code.isStore(body.at(at)) || (body.opcode(at) == Opcodes.POP && readsComponent(at - 1))) {
        end = at + 1;
      }
    }
    return end;
  }

  private boolean takesApart(int at) {
    return switch (body.opcode(at)) {
      case Opcodes.CHECKCAST, Opcodes.INSTANCEOF, Opcodes.DUP, Opcodes.POP, Opcodes.POP2 -> true;
      case Opcodes.ICONST_1 -> body.opcode(at + 1) == Opcodes.IFEQ;
      case Opcodes.IFEQ, Opcodes.IFNE ->
          body.opcode(at - 1) == Opcodes.INSTANCEOF || body.opcode(at - 1) == Opcodes.ICONST_1;
      case Opcodes.GOTO ->
          body.opcode(at - 1) == Opcodes.POP || body.opcode(at - 1) == Opcodes.POP2;
      default ->
          readsComponent(at)
              || Code.isStore(body.at(at))
              || (body.slot(at) >= 0 && !isNamed(at) && !body.startsLine(at));
    };
  }

  private boolean isNamed(int at) {
    return body.variable(at).filter(local -> !local.name.contains("$")).isPresent();
  }
}
