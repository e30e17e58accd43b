package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * A {@code when} on an enum looks up the number of its case, which is -1 for null. One that covers
 * every case gets a default that throws, and would not compile with a case less.
 */
final class KotlinWhens implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (Shapes.isSwitch(body, at)
        && body.at(Shapes.targets(body, at).get(0)) instanceof TypeInsnNode thrown
        && thrown.desc.equals("kotlin/NoWhenBranchMatchedException")) {
      made.set(at);
    }
    if (!Shapes.field(body, at).startsWith("$EnumSwitchMapping$")) {
      return;
    }
    if (body.matches(at - 4, Opcodes.IFNONNULL, Opcodes.POP, Opcodes.ICONST_M1, Opcodes.GOTO)) {
      made.set(at - 4, at);
    }
    // A single case is a comparison, and that is the user's.
    if (body.opcode(at + 3) == Opcodes.IALOAD && Shapes.isNumber(body, at + 4)) {
      made.set(at + 4);
    }
  }
}
