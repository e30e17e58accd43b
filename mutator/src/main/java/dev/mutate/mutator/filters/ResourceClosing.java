package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/**
 * The closing code of try-with-resources, as javac writes it from 11 on: {@code if (r != null)
 * r.close()} at each way out, and once more in a handler that ends in {@code addSuppressed}.
 */
final class ResourceClosing implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!body.calls(at, "addSuppressed")
        || !body.calls(at - 5, "close")
        || !body.matches(at - 4, Opcodes.GOTO, Opcodes.ASTORE, Opcodes.ALOAD, Opcodes.ALOAD)
        || !body.matches(at + 1, Opcodes.ALOAD, Opcodes.ATHROW)
        || body.variable(at + 1).isPresent()) {
      return;
    }
    int resource = body.slot(at - 6);
    int handler = body.opcode(at - 7) == Opcodes.IFNULL ? at - 9 : at - 7;
    if (body.opcode(handler) != Opcodes.ASTORE) {
      return;
    }
    made.set(handler, at + 1);
    for (int exit : new TryBlock(body, handler).exits()) {
      int load = body.matches(exit, Opcodes.ALOAD, Opcodes.IFNULL) ? exit + 2 : exit;
      if (body.slot(load) == resource && body.calls(load + 1, "close")) {
        made.set(exit, load + 2);
      }
    }
  }
}
