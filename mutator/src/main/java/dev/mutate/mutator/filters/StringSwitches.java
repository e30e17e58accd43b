package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** A switch on a string is one on its hash code, and then calls to {@code equals}. */
final class StringSwitches implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!body.calls(at, "hashCode") || !Shapes.isSwitch(body, at + 1)) {
      return;
    }
    List<Integer> targets = Shapes.targets(body, at + 1);
    if (body.matches(at - 4, Opcodes.ASTORE, Opcodes.ICONST_M1, Opcodes.ISTORE, Opcodes.ALOAD)) {
      // javac finds the number of the case, and has a second switch on that.
      int secondSwitch = targets.get(0);
      if (Shapes.isHidden(body, at - 1)
          && secondSwitch > at
          && body.slot(secondSwitch) == body.slot(at - 2)) {
        made.set(at - 3, secondSwitch);
      }
    } else if (isCopied(body, at)) {
      // ECJ and Kotlin jump straight to the case, so their one switch is the user's.
      targets.stream()
          .filter(target -> target > at)
          .forEach(target -> markTests(body, target, made));
    }
  }

  /** ECJ has {@code dup; astore}. Kotlin loads its copy, and may test it for null first. */
  private static boolean isCopied(Body body, int call) {
    return body.matches(call - 2, Opcodes.DUP, Opcodes.ASTORE)
        || (Shapes.isHidden(body, call - 1) && Declarations.isKotlin(body.owner()));
  }

  /** {@code aload copy; ldc; equals; if}, once for each string that has this hash code. */
  private static void markTests(Body body, int start, BitSet made) {
    for (int at = start;
        body.matches(at, Opcodes.ALOAD, Opcodes.LDC)
            && body.calls(at + 2, "equals")
            && Shapes.isHidden(body, at)
            && Shapes.continuesLine(body, at, at + 4);
        at += 4) {
      made.set(at, at + 4);
    }
  }
}
