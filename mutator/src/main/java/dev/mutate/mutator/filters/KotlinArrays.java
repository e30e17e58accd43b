package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The length and the indices of an array whose elements are listed, as for {@code listOf(a, b)}.
 * Kotlin keeps it in a local of its own, and loads that for each element.
 */
final class KotlinArrays implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    int opcode = body.opcode(at);
    if ((opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY)
        && Shapes.isNumber(body, at - 1)
        && body.opcode(at + 1) == Opcodes.ASTORE
        && isIndex(body, at + 3)) {
      made.set(at - 1);
      made.set(at + 3);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE && isIndex(body, at + 2)) {
      made.set(at + 2);
    } else if (body.at(at) instanceof MethodInsnNode call
        && call.owner.endsWith("SpreadBuilder")
        && call.owner.startsWith("kotlin/jvm/internal/")) {
      // With `*more` among them, the elements go through a builder that is told their number.
      made.set(call.name.equals("<init>") ? at - 1 : at);
    }
  }

  private static boolean isIndex(Body body, int at) {
    return Shapes.isNumber(body, at)
        && body.opcode(at - 1) == Opcodes.ALOAD
        && Shapes.isHidden(body, at - 1);
  }
}
