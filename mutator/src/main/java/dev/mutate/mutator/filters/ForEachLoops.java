package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * The test and the step of a for-each loop, as javac writes them. A loop written out by hand names
 * its iterator or index, and fetches the element on a line of its own.
 */
final class ForEachLoops implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.calls(at, "iterator")) {
      markIteratorLoop(body, body.opcode(at + 1) == Opcodes.CHECKCAST ? at + 2 : at + 1, made);
    } else if (body.opcode(at) == Opcodes.ARRAYLENGTH) {
      markArrayLoop(body, at + 1, made);
    }
  }

  /** {@code astore it; aload it; hasNext; ifeq; aload it; next}. */
  private static void markIteratorLoop(Body body, int at, BitSet made) {
    if (body.matches(at, Opcodes.ASTORE, Opcodes.ALOAD)
        && body.calls(at + 2, "hasNext")
        && body.matches(at + 3, Opcodes.IFEQ, Opcodes.ALOAD)
        && body.calls(at + 5, "next")
        && isHidden(body, at + 4)) {
      made.set(at + 3);
    }
  }

  /** {@code istore n; iconst_0; istore i; iload i; iload n; if_icmpge; aload array; iload i}. */
  private static void markArrayLoop(Body body, int at, BitSet made) {
    if (body.matches(
            at,
            Opcodes.ISTORE,
            Opcodes.ICONST_0,
            Opcodes.ISTORE,
            Opcodes.ILOAD,
            Opcodes.ILOAD,
            Opcodes.IF_ICMPGE,
            Opcodes.ALOAD,
            Opcodes.ILOAD)
        && isHidden(body, at + 6)
        && isHidden(body, at + 7)) {
      made.set(at + 5);
      int index = body.slot(at + 2);
      // The step comes last. A body that always leaves the loop has none.
      IntStream.range(at, body.size())
          .filter(
              i ->
                  body.matches(i, Opcodes.IINC, Opcodes.GOTO)
                      && body.slot(i) == index
                      && body.target(i + 1) == at + 3)
          .findFirst()
          .ifPresent(made::set);
    }
  }

  private static boolean isHidden(Body body, int load) {
    // Before Java 8, javac listed these variables as `i$` and `arr$`.
    return !body.startsLine(load)
        && body.variable(load).filter(local -> !local.name.endsWith("$")).isEmpty();
  }
}
