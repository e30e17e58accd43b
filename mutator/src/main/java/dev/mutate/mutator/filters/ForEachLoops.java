package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * The start, test and step of a for-each loop. A loop written out by hand names its iterator or
 * index, and fetches the element on a line of its own. javac tests at the top, and ECJ at the end.
 */
final class ForEachLoops implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.calls(at, "iterator")) {
      markIteratorLoop(body, body.opcode(at + 1) == Opcodes.CHECKCAST ? at + 2 : at + 1, made);
    } else if (body.opcode(at) == Opcodes.ARRAYLENGTH) {
      markArrayLoop(body, at, made);
    }
  }

  /** {@code astore it}, then {@code aload it; hasNext; if} and {@code aload it; next}. */
  private static void markIteratorLoop(Body body, int store, BitSet made) {
    boolean testsLast = body.opcode(store + 1) == Opcodes.GOTO;
    int test = testsLast ? body.target(store + 1) : store + 1;
    int fetch = testsLast ? store + 2 : store + 4;
    if (body.opcode(store) == Opcodes.ASTORE
        && body.slot(test) == body.slot(store)
        && body.calls(test + 1, "hasNext")
        && Code.isCondition(body.at(test + 2))
        && body.calls(fetch + 1, "next")
        && isHidden(body, fetch)) {
      made.set(test + 2);
      // ECJ discards an element that nothing reads.
      made.set(fetch + 1);
    }
  }

  /** {@code istore n; iconst_0; istore i}, then {@code iload i; iload n; if} and the fetch. */
  private static void markArrayLoop(Body body, int length, BitSet made) {
    if (!body.matches(length + 1, Opcodes.ISTORE, Opcodes.ICONST_0, Opcodes.ISTORE)) {
      // ECJ only asks whether the array is empty if the body always leaves the loop.
      if (body.matches(length - 2, Opcodes.DUP, Opcodes.ASTORE, Opcodes.ARRAYLENGTH, Opcodes.IFEQ)
          && isHidden(body, length - 1)
          && Shapes.declared(body, length - 1).isEmpty()) {
        made.set(length + 1);
      }
      return;
    }
    boolean testsLast = body.opcode(length + 4) == Opcodes.GOTO;
    int test = testsLast ? body.target(length + 4) : length + 4;
    int fetch = testsLast ? length + 5 : length + 7;
    int index = body.slot(length + 3);
    boolean fetches =
        body.matches(fetch, Opcodes.ALOAD, Opcodes.ILOAD)
            && isHidden(body, fetch)
            && isHidden(body, fetch + 1);
    // ECJ does not fetch an element that nothing reads.
    boolean skipsFetch =
        testsLast
            && body.opcode(length - 2) == Opcodes.DUP
            && Shapes.isHidden(body, test)
            && Shapes.continuesLine(body, length, length + 5);
    if (body.matches(test, Opcodes.ILOAD, Opcodes.ILOAD)
        && body.slot(test) == index
        && body.slot(test + 1) == body.slot(length + 1)
        && (fetches || skipsFetch)) {
      made.set(length + 2);
      made.set(test + 2);
      // The step comes last. A body that always leaves the loop has none.
      Stream.concat(Stream.of(test), body.jumpsTo(test).stream())
          .map(next -> next - 1)
          .filter(step -> body.opcode(step) == Opcodes.IINC && body.slot(step) == index)
          .forEach(made::set);
    }
  }

  private static boolean isHidden(Body body, int at) {
    return !body.startsLine(at) && Shapes.isHidden(body, at);
  }
}
