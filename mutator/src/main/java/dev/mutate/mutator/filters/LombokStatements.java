package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;

/**
 * What Lombok puts into the user's methods for {@code @NonNull}, {@code @Cleanup} and
 * {@code @Locked}. {@code @SneakyThrows} and {@code @Synchronized} add nothing that an operator
 * changes.
 */
final class LombokStatements implements Filter {
  private static final Pattern NULL_MESSAGE =
      Pattern.compile("\\S+ is marked (non-null|@NonNull) but is null");

  @Override
  public void mark(Body body, int at, BitSet made) {
    if (Shapes.text(body, at).endsWith(" but is null")
        && NULL_MESSAGE.matcher(Shapes.text(body, at)).matches()) {
      // Lombok can be told to call requireNonNull in place of the test.
      boolean isTested = body.matches(at - 3, Opcodes.IFNONNULL, Opcodes.NEW, Opcodes.DUP);
      made.set(isTested ? at - 3 : at, at + 2);
    } else if (body.calls(at, "singletonList")) {
      markCleanup(body, at, made);

    } else if (body.calls(at, "lock")) {
      markLocking(body, at, made);
    }
  }

  /** {@code if (singletonList(r).get(0) != null) r.close()}, or another method of {@code r}. */
  private static void markCleanup(Body body, int at, BitSet made) {
    if (body.opcode(at + 1) == Opcodes.ICONST_0
        && body.calls(at + 2, "get")
        && body.matches(at + 3, Opcodes.IFNULL, Opcodes.ALOAD)
        && body.slot(at + 4) == body.slot(at - 1)) {
      made.set(at, at + 6);
    }
  }

  /** The calls to {@code unlock} go back to the line of {@code lock}, which is before the body. */
  private static void markLocking(Body body, int lock, BitSet made) {
    int line = body.line(lock);
    // The method starts with it, after at most `this`, the field and `readLock()`.
    if (lock > 3 || body.line(lock + 1) <= line) {
      return;
    }
    for (int at = lock + 1; at < body.size(); at++) {
      if (body.calls(at, "unlock") && body.line(at) == line) {
        made.set(lock);
        made.set(at);
      }
    }
  }
}
