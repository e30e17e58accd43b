package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/** javac turns a string into a case number by a switch on its hash code and calls to equals. */
final class StringSwitches implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.calls(at, "hashCode")
        && body.matches(at - 4, Opcodes.ASTORE, Opcodes.ICONST_M1, Opcodes.ISTORE, Opcodes.ALOAD)
        && body.variable(at - 1).isEmpty()
        && (body.opcode(at + 1) == Opcodes.LOOKUPSWITCH
            || body.opcode(at + 1) == Opcodes.TABLESWITCH)) {
      int secondSwitch = body.index(Code.targets(body.at(at + 1)).get(0));
      if (secondSwitch > at && body.slot(secondSwitch) == body.slot(at - 2)) {
        made.set(at, secondSwitch);
      }
    }
  }
}
