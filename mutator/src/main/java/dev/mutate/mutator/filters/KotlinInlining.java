package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** The copy of an inline function in its caller. A lambda that is inlined stays the user's. */
final class KotlinInlining implements Filter {
  @Override
  public void markMethod(Body body, BitSet made) {
    // Nothing calls the twin of a suspend function that is kept to be copied from.
    if (body.method().name.endsWith("$$forInline")) {
      made.set(0, body.size());
    } else {
      IntStream.range(0, body.size()).filter(body::isInlined).forEach(made::set);
    }
  }

  /** A variable that is always 0 tells debuggers where an inline function or lambda starts. */
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.opcode(at) == Opcodes.ICONST_0
        && body.opcode(at + 1) == Opcodes.ISTORE
        && Shapes.declared(body, at + 1)
            .filter(local -> local.name.startsWith("$i$"))
            .isPresent()) {
      made.set(at);
    }
  }
}
