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
  @Override
  public void markMethod(Body body, BitSet made) {
    if (hasNoLines(body) || passesCallOn(body)) {
      made.set(0, body.size());
    }
  }

  /**
   * A companion's constant initializers have no lines either, nor has a class that was stripped.
   */
  private static boolean hasNoLines(Body body) {
    return body.line(body.size() - 1) == 0
        && !body.method().name.equals("<clinit>")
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
