package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Handlers;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * The closing code of try-with-resources, as ECJ writes it: {@code if (r != null) r.close()} at
 * each way out and in a handler, and for each resource a handler that merges a new exception with
 * the pending one.
 */
final class EcjResourceClosing implements Filter {
  private static final int[] MERGE = {
    Opcodes.ASTORE,
    Opcodes.ALOAD,
    Opcodes.IFNONNULL,
    Opcodes.ALOAD,
    Opcodes.ASTORE,
    Opcodes.GOTO,
    Opcodes.ALOAD,
    Opcodes.ALOAD,
    Opcodes.IF_ACMPEQ,
    Opcodes.ALOAD,
    Opcodes.ALOAD
  };

  @Override
  public void mark(Body body, int at, BitSet made) {
    int merge = at - MERGE.length;
    if (!body.calls(at, "addSuppressed")
        || !body.matches(merge, MERGE)
        || !Shapes.isHidden(body, merge + 1)) {
      return;
    }
    made.set(merge, at + 1);
    // The resource before this one is closed after the merge.
    markClosings(body, merge, at + 1, made);
    // The last resource has a handler of its own, whose exceptions go to the first merge.
    for (Handlers.Range range : body.handlers().handledAt(merge)) {
      IntStream.range(range.start(), range.end())
          .filter(i -> body.slot(i) == body.slot(merge + 1) && closesAndThrows(body, i))
          .forEach(handler -> markClosings(body, handler, handler + 1, made));
    }
  }

  private static boolean closesAndThrows(Body body, int handler) {
    return body.opcode(handler) == Opcodes.ASTORE
        && body.slot(handler + 5) == body.slot(handler)
        && body.opcode(handler + 6) == Opcodes.ATHROW;
  }

  private static void markClosings(Body body, int handler, int closing, BitSet made) {
    int resource = body.slot(closing);
    int end = Shapes.endOfClosing(body, closing, resource);
    if (end > closing) {
      made.set(closing, end);
      // Around an empty block the handler covers nothing, and follows the one closing and a jump.
      boolean isEmpty = body.handlers().handledAt(handler).isEmpty();
      for (int exit :
          isEmpty ? Set.of(Math.max(0, handler - 5)) : new TryBlock(body, handler).exits()) {
        made.set(exit, Shapes.endOfClosing(body, exit, resource));
      }
    }
  }
}
