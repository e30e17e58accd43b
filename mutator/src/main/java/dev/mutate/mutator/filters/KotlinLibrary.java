package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.InlinedTests;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The library functions that are inlined without line numbers of their own. */
final class KotlinLibrary implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    InlinedTests tests = new InlinedTests(body);
    tests.endingAt(at).ifPresent(call -> made.set(call.start(), at + 1));
    if (tests.isPrecondition(at) || isTakeIf(body, at)) {
      // Where the user's condition has no test of its own, as in `require(open)`, this one stays.
      boolean hasOwnTest = tests.endsBoolean(at - 1) && !made.get(at - 4);
      if (hasOwnTest || body.opcode(at) == Opcodes.IFNONNULL) {
        made.set(at);
      }
    } else if (body.calls(at, "lock")) {
      markLocking(body, at, made);
    }
  }

  private static boolean isTakeIf(Body body, int at) {
    return (body.opcode(at) == Opcodes.IFEQ || body.opcode(at) == Opcodes.IFNE)
        && body.matches(at + 1, Opcodes.ALOAD, Opcodes.GOTO, Opcodes.ACONST_NULL)
        && body.target(at) == at + 3;
  }

  /** {@code withLock} keeps the lock in a local without a name, and frees it in a finally block. */
  private static void markLocking(Body body, int lock, BitSet made) {
    int slot = body.slot(lock - 1);
    if (!Shapes.isHidden(body, lock - 1)
        || !Declarations.hasLocal(body.method(), name -> name.startsWith("$i$a$"))) {
      return;
    }
    for (TryCatchBlockNode block : body.method().tryCatchBlocks) {
      int start = body.index(block.start);
      int handler = body.index(block.handler);
      if (block.type == null
          && start > lock
          && IntStream.range(lock + 1, start).allMatch(at -> body.opcode(at) == Opcodes.NOP)
          && unlocks(body, handler + 2, slot)) {
        made.set(lock);
        IntStream.rangeClosed(start, handler + 2)
            .filter(at -> unlocks(body, at, slot))
            .forEach(made::set);
      }
    }
  }

  private static boolean unlocks(Body body, int at, int slot) {
    return body.calls(at, "unlock") && body.slot(at - 1) == slot;
  }
}
