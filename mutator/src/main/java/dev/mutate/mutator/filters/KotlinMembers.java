package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Methods that Kotlin adds. Most have no line numbers: those of data classes, value classes and
 * enums, delegation by {@code by}, and {@code @JvmOverloads}. The others only pass a call on.
 */
final class KotlinMembers implements Filter {
  /** The kind of a {@code @JvmMultifileClass}, which calls the class of each file. */
  private static final int FACADE = 4;

  @Override
  public void markMethod(Body body, BitSet made) {
    if (hasNoLines(body) || passesCallOn(body) || Declarations.kotlinKind(body.owner()) == FACADE) {
      made.set(0, body.size());
    } else if (body.line(body.size() - 1) > 0) {
      markPrologue(body, made);
    }
  }

  /** What comes before the first line. A load at the start stands for the body as a whole. */
  private static void markPrologue(Body body, BitSet made) {
    for (int at = Shapes.isLoad(body, 0) ? 1 : 0; body.line(at) == 0; at++) {
      made.set(at);
    }
  }

  /** A class that was stripped has no lines at all. */
  private static boolean hasNoLines(Body body) {
    return body.line(body.size() - 1) == 0
        && Declarations.lines(body.owner()).findAny().isPresent();
  }

  /** Made for an interface's methods that have a body, and for {@code @JvmStatic}. */
  private static boolean passesCallOn(Body body) {
    int at = body.size() - 2;
    if (!(body.at(at) instanceof MethodInsnNode call)) {
      return false;
    }
    String name = body.method().name;
    boolean isForwarded =
        call.name.equals("access$" + name + "$jd")
            || (call.name.equals(name)
                && (call.owner.endsWith("$DefaultImpls") || isStaticTwin(body, call)));
    return isForwarded
        && IntStream.range(0, at)
            .allMatch(
                i ->
                    Shapes.isLoad(body, i)
                        || body.opcode(i) == Opcodes.CHECKCAST
                        || body.line(i) == 0);
  }

  private static boolean isStaticTwin(Body body, MethodInsnNode call) {
    return body.opcode(0) == Opcodes.GETSTATIC
        && (body.method().access & Opcodes.ACC_STATIC) != 0
        && call.owner.startsWith(body.owner().name + "$");
  }
}
