package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The calls to accessors and the tests of components by which a record pattern takes a value apart.
 * Inverting such a test gives a failed cast, which no edit of the pattern does.
 */
final class RecordPatterns implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!(body.at(at) instanceof MethodInsnNode) || !new Bindings(body).readsComponent(at)) {
      return;
    }
    made.set(at);
    // The component of a generic record is cast first.
    int next = body.opcode(at + 1) == Opcodes.CHECKCAST ? at + 2 : at + 1;
    if (body.matches(next, Opcodes.DUP, Opcodes.INSTANCEOF)) {
      made.set(next + 2);
    } else if (Code.isStore(body.at(next))
        && body.slot(next + 1) == body.slot(next)
        && Shapes.isHidden(body, next + 1)) {
      if (body.opcode(next + 2) == Opcodes.INSTANCEOF) {
        made.set(next + 3);
      } else if (body.matches(next + 3, Opcodes.ICONST_1, Opcodes.IFEQ)) {
        // From 23 on, javac tests a primitive component too, by a constant.
        made.set(next + 3, next + 5);
      }
    }
  }
}
