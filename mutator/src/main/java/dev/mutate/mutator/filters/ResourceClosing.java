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
    if (body.opcode(at) == Opcodes.ASTORE) {
      markEmptyBlock(body, at, made);
    }
    if (!body.calls(at, "addSuppressed")
        || !body.calls(at - 5, "close")
        || !body.matches(at - 4, Opcodes.GOTO, Opcodes.ASTORE, Opcodes.ALOAD, Opcodes.ALOAD)
        || !body.matches(at + 1, Opcodes.ALOAD, Opcodes.ATHROW)
        || !Shapes.isHidden(body, at + 1)) {
      return;
    }
    int handler = body.opcode(at - 7) == Opcodes.IFNULL ? at - 9 : at - 7;
    if (body.opcode(handler) == Opcodes.ASTORE) {
      made.set(handler, at + 1);
      for (int exit : new TryBlock(body, handler).exits()) {
        made.set(exit, Shapes.endOfClosing(body, exit, body.slot(at - 6)));
      }
    }
  }

  /** An empty block has no handler. The test and the call share a line, and end the variable. */
  private static void markEmptyBlock(Body body, int store, BitSet made) {
    int end = Shapes.endOfClosing(body, store + 1, body.slot(store));
    if (end == store + 5
        && Shapes.continuesLine(body, store + 2, end)
        && Shapes.declared(body, store)
            .filter(
                local -> body.index(local.end) <= end + 1 && body.index(local.end) < body.size())
            .isPresent()) {
      made.set(store + 1, end);
    }
  }
}
