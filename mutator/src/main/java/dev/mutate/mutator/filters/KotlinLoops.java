package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * The tests and steps of a {@code for} loop over a range, an array or a string. Unlike that of a
 * {@code while}, its step goes back to the line of the header, and its counter ends with the loop.
 */
final class KotlinLoops implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.at(at) instanceof JumpInsnNode && body.target(at) < at) {
      if (body.opcode(at) == Opcodes.GOTO) {
        markStepAtEnd(body, at, made);
      } else {
        markStepAtStart(body, at, made);
      }
    } else if (body.calls(at, "getProgressionLastElement")) {
      // Copies of the first value and the step, either side of the bound.
      IntStream.of(at - 3, at - 1).filter(copy -> Shapes.isNumber(body, copy)).forEach(made::set);
    } else if (Shapes.text(body, at).startsWith("Step must be positive")) {
      markStepCheck(body, at, made);
    } else if (body.matches(at, Opcodes.ICONST_M1, Opcodes.IADD) && isLength(body, at - 1)) {
      // The last of the `indices`. The user's `size - 1` is a subtraction.
      made.set(at, at + 2);
    } else if (body.calls(at, "hasNext")) {
      markIndexedIterator(body, at, made);
    }
  }

  /** From the test before the message to the end of the {@code throw}. */
  private static void markStepCheck(Body body, int message, BitSet made) {
    IntStream.range(Math.max(0, message - 6), message)
        .filter(at -> body.opcode(at) == Opcodes.IFGT && body.target(at) > message)
        .forEach(test -> made.set(test, body.target(test)));
  }

  private static boolean isLength(Body body, int at) {
    return body.opcode(at) == Opcodes.ARRAYLENGTH
        || body.calls(at, "size")
        || body.calls(at, "length");
  }

  /** A test at the top, or one before the loop and {@code if (i == last) break} before the step. */
  private static void markStepAtEnd(Body body, int back, BitSet made) {
    int start = body.target(back);
    int step = startOfStep(body, back - 1);
    if (step < 0
        || body.variable(step).filter(local -> body.index(local.end) > back + 1).isPresent()) {
      return;
    }
    int top = body.opcode(start + 2) == Opcodes.LCMP ? start + 3 : start + 2;
    if (isTest(body, step - 1, step)
        && isTest(body, start - 1, step)
        && body.target(step - 1) == body.target(start - 1)) {
      // A step that may go either way has a test for each.
      boolean testsSign =
          body.opcode(start - 9) == Opcodes.IFLE
              && body.opcode(start - 4) == Opcodes.IFGE
              && body.slot(start - 5) == body.slot(step + 1);
      made.set(testsSign ? start - 9 : start - 1, start);
      made.set(step - 1, back);
    } else if (isTest(body, top, back)
        && (body.slot(start) == body.slot(step) || body.slot(start + 1) == body.slot(step))) {
      made.set(top);
      made.set(step, back);
      if (Shapes.isHidden(body, step)) {
        markZero(body, start, body.slot(step), made);
      }
    }
  }

  /** {@code iinc}, or a load, an addition and a store; -1 if {@code last} ends neither. */
  private static int startOfStep(Body body, int last) {
    if (body.opcode(last) == Opcodes.IINC) {
      return last;
    }
    int add = body.opcode(last - 1) == Opcodes.I2C ? last - 2 : last - 1;
    boolean adds =
        Code.isStore(body.at(last))
            && (body.opcode(add) == Opcodes.IADD || body.opcode(add) == Opcodes.LADD)
            && body.slot(add - 2) == body.slot(last);
    return adds ? add - 2 : -1;
  }

  private static boolean isTest(Body body, int at, int step) {
    return Code.isCondition(body.at(at)) && body.line(at) == body.line(step);
  }

  /** The index into an array or a string starts at 0, just before the length is taken. */
  private static void markZero(Body body, int start, int counter, BitSet made) {
    for (int at = start - 1; at > 0 && body.line(at) == body.line(start); at--) {
      if (body.slot(at) == counter) {
        if (body.opcode(at - 1) == Opcodes.ICONST_0) {
          made.set(at - 1);
        }
        return;
      }
    }
  }

  /** Where it cannot overflow: a test, {@code i = next; next++}, the body, and the test again. */
  private static void markStepAtStart(Body body, int back, BitSet made) {
    int start = body.target(back);
    if (body.matches(start, Opcodes.ILOAD, Opcodes.ISTORE, Opcodes.IINC)
        && body.slot(start) == body.slot(start + 2)
        && Shapes.isHidden(body, start)
        && isTest(body, start - 1, back)) {
      made.set(Math.max(0, start - 3), start + 3);
      made.set(back - 2, back + 1);
    }
  }

  /**
   * {@code withIndex} counts beside the iterator: {@code n = 0}, the test, {@code i = n; n += 1}.
   */
  private static void markIndexedIterator(Body body, int call, BitSet made) {
    if (body.matches(call - 3, Opcodes.ICONST_0, Opcodes.ISTORE, Opcodes.ALOAD)
        && body.matches(call + 1, Opcodes.IFEQ, Opcodes.ILOAD, Opcodes.ISTORE)
        && Shapes.isHidden(body, call - 1)
        && Shapes.isHidden(body, call + 2)) {
      made.set(call - 3, body.opcode(call + 4) == Opcodes.IINC ? call + 5 : call + 7);
    }
  }
}
