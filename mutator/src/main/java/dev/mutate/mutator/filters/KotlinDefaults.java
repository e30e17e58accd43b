package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A call that leaves out arguments passes zeros for them, and masks that say which, to a synthetic
 * method. That holds the user's default values, each behind a test of its bit.
 */
final class KotlinDefaults implements Filter {
  static boolean fillsInArguments(String name, String descriptor) {
    return name.endsWith("$default")
        || (name.equals("<init>")
            && descriptor.endsWith("ILkotlin/jvm/internal/DefaultConstructorMarker;)V"));
  }

  @Override
  public void markMethod(Body body, BitSet made) {
    MethodNode method = body.method();
    if (!Declarations.isSynthetic(method.access) || !fillsInArguments(method.name, method.desc)) {
      return;
    }
    int start = 0;
    for (int at = 0; at < body.size(); at++) {
      if (at >= start && testsMask(body, at)) {
        made.set(start, at + 4);
        start = Math.max(at + 4, body.target(at + 3));
      }
    }
    made.set(start, body.size());
  }

  /** The method of an inline function goes on with a copy of its body, which names its locals. */
  private static boolean testsMask(Body body, int at) {
    return body.opcode(at) == Opcodes.ILOAD
        && Shapes.isHidden(body, at)
        && Shapes.isNumber(body, at + 1)
        && body.matches(at + 2, Opcodes.IAND, Opcodes.IFEQ);
  }

  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!(body.at(at) instanceof MethodInsnNode call)
        || body.opcode(at - 1) != Opcodes.ACONST_NULL
        || !fillsInArguments(call.name, call.desc)) {
      return;
    }
    int[] starts = argumentStarts(body, at, call);
    // Each mask serves 32 parameters, and the marker comes last.
    int masks = (starts.length - 1 + Integer.SIZE) / (Integer.SIZE + 1);
    int count = starts.length - 1 - masks;
    BitSet omitted = new BitSet();
    for (int i = 0; i < masks; i++) {
      int mask = Shapes.number(body, starts[count + i]).orElse(0);
      made.set(starts[count + i]);
      for (int bit = 0; bit < Integer.SIZE; bit++) {
        omitted.set(i * Integer.SIZE + bit, (mask >>> bit & 1) != 0);
      }
    }
    // Receivers have no bit, and the descriptor does not say how many there are.
    boolean hasReceiver =
        call.desc.startsWith("(L" + call.owner + ";") && !call.name.equals("<init>");
    IntStream.rangeClosed(hasReceiver ? 1 : 0, 2)
        .filter(
            shift ->
                omitted.stream()
                    .allMatch(i -> i + shift < count && isZero(body, starts, i + shift)))
        .findFirst()
        .ifPresent(shift -> omitted.stream().forEach(i -> made.set(starts[i + shift])));
  }

  private static int[] argumentStarts(Body body, int at, MethodInsnNode call) {
    Type[] types = Type.getArgumentTypes(call.desc);
    int[] starts = new int[types.length];
    int depth = body.state(at).stack().size();
    for (int i = types.length - 1; i >= 0; i--) {
      depth -= types[i].getSize();
      starts[i] = Math.max(0, Shapes.startOfValue(body, at, depth));
    }
    return starts;
  }

  private static boolean isZero(Body body, int[] starts, int argument) {
    return starts[argument + 1] == starts[argument] + 1
        && switch (body.opcode(starts[argument])) {
          case Opcodes.ACONST_NULL,
              Opcodes.ICONST_0,
              Opcodes.LCONST_0,
              Opcodes.FCONST_0,
              Opcodes.DCONST_0 ->
              true;
          default -> false;
        };
  }
}
