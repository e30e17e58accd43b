package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * The copy of an inline function in its caller. Kotlin numbers such lines on from the end of the
 * file, and says where that is in the class's source map. A lambda that is inlined keeps its lines.
 */
final class KotlinInlining implements Filter {
  /** The map's first range takes lines 1 to n of the first file to themselves. */
  private static final Pattern OWN_LINES = Pattern.compile("\\*L\\s+1#1,(\\d{1,9}):1\\s");

  @Override
  public void markMethod(Body body, BitSet made) {
    ClassNode type = body.owner();
    // A copy of an object that the function makes, which names the function's file as its source.
    // Nothing calls the twin of a suspend function that is kept to be copied from.
    if (type.name.contains("$$inlined$") || body.method().name.endsWith("$$forInline")) {
      made.set(0, body.size());
      return;
    }
    Matcher own = OWN_LINES.matcher(Objects.toString(type.sourceDebug, ""));
    if (own.find()) {
      int last = Integer.parseInt(own.group(1));
      IntStream.range(0, body.size()).filter(at -> body.line(at) > last).forEach(made::set);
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
