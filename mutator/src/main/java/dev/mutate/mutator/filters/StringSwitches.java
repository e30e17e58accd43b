package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** A switch on a string is one on its hash code, and then calls to {@code equals}. */
public final class StringSwitches implements Filter {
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
          .forEach(target -> made.set(target, endOfTests(body, target)));
      if (body.opcode(at - 2) == Opcodes.IFNULL && body.target(at - 2) == targets.get(0)) {
        // Kotlin sends null to the default, unless it has a case.
        made.set(at - 2);
      }
    }
  }

  /** The strings that one target of a switch on hash codes stands for; none in other switches. */
  public static List<String> labels(Body body, int at, int target) {
    if (!body.calls(at - 1, "hashCode") || !isCopied(body, at - 1)) {
      return List.of();
    }
    return IntStream.range(target, endOfTests(body, target))
        .filter(test -> body.opcode(test) == Opcodes.LDC)
        .mapToObj(test -> Shapes.text(body, test))
        .toList();
  }

  /** ECJ has {@code dup; astore}. Kotlin loads its copy, and may test it for null first. */
  private static boolean isCopied(Body body, int call) {
    return body.matches(call - 2, Opcodes.DUP, Opcodes.ASTORE)
        || (Shapes.isHidden(body, call - 1) && ClassFiles.isKotlin(body.owner()));
  }

  /** {@code aload copy; ldc; equals; if}, once for each string that has this hash code. */
  private static int endOfTests(Body body, int start) {
    int at = start;
    while (body.matches(at, Opcodes.ALOAD, Opcodes.LDC)
        && body.calls(at + 2, "equals")
        && Shapes.isHidden(body, at)
        && Shapes.continuesLine(body, at, at + 4)) {
      at += 4;
    }
    return at;
  }
}
