package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/**
 * The closing code of try-with-resources, as javac 7 to 10 write it at each way out: {@code if (r
 * != null)}, then a close whose exception goes to {@code addSuppressed} if another is pending, else
 * a plain one. javac 9 and 10 may move that into a method, and drop a needless test.
 */
final class OldResourceClosing implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.calls(at, "$closeResource")) {
      markWithTest(body, at - 2, at + 1, made);
    } else if (body.calls(at, "addSuppressed")
        && body.matches(at - 8, Opcodes.ALOAD, Opcodes.IFNULL, Opcodes.ALOAD)
        && body.calls(at - 5, "close")
        && body.matches(at - 4, Opcodes.GOTO, Opcodes.ASTORE, Opcodes.ALOAD, Opcodes.ALOAD)
        && body.matches(at + 1, Opcodes.GOTO, Opcodes.ALOAD)
        && body.calls(at + 3, "close")
        && Shapes.isHidden(body, at - 8)
        && Shapes.continuesLine(body, at - 7, at + 4)) {
      markWithTest(body, at - 8, at + 4, made);
    }
  }

  private static void markWithTest(Body body, int start, int end, BitSet made) {
    boolean isTested =
        body.matches(start - 2, Opcodes.ALOAD, Opcodes.IFNULL)
            && body.slot(start - 2) == body.slot(end - 2);
    made.set(isTested ? start - 2 : start, end);
  }
}
