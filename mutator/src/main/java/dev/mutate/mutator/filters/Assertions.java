package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** An {@code assert} statement, which checks the code and is not its behaviour, and its flag. */
final class Assertions implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!Code.usesAssertionFlag(body.at(at))) {
      return;
    }
    if (body.opcode(at) == Opcodes.PUTSTATIC) {
      // desiredAssertionStatus(); ifne; iconst_1; goto; iconst_0; putstatic
      if (body.calls(at - 5, "desiredAssertionStatus")) {
        made.set(at - 5, at + 1);
      }
      return;
    }
    // An interface only reads the flag, to have it set: its jump goes to the next instruction.
    if (Code.isCondition(body.at(at + 1)) && body.target(at + 1) == at + 2) {
      made.set(at + 1);
      return;
    }
    IntStream.range(at, body.size())
        .filter(
            i ->
                body.opcode(i + 1) == Opcodes.ATHROW
                    && body.at(i) instanceof MethodInsnNode call
                    && call.owner.equals("java/lang/AssertionError"))
        .findFirst()
        .ifPresent(end -> made.set(at, end));
  }
}
