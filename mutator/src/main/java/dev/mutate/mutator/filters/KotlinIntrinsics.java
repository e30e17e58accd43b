package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Kotlin's checks of parameters, platform types, casts, {@code !!} and {@code lateinit}, the {@code
 * Unit} that a function returns, and what {@code use} and {@code assert} expand to.
 */
final class KotlinIntrinsics implements Filter {
  /** The other intrinsics, such as {@code areEqual}, stand for the user's operators. */
  private static final Pattern CHECK =
      Pattern.compile("check.*|throw.*|reifiedOperationMarker|needClassReification");

  /** The messages of {@code require}, {@code check} and their likes, which are inlined. */
  private static final Set<String> MESSAGES =
      Set.of("Failed requirement.", "Check failed.", "Required value was null.");

  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.at(at) instanceof MethodInsnNode call && isRuntimeCall(call)) {
      int start = at;
      while (at - start < Type.getArgumentCount(call.desc) && isConstant(body, start - 1)) {
        start--;
      }
      made.set(call.name.startsWith("throw") ? testBefore(body, start) : start, at + 1);
    } else if (Shapes.text(body, at).startsWith("null cannot be cast to non-null type")) {
      // Before 1.7, the check of a cast is written out.
      made.set(
          body.matches(at - 2, Opcodes.NEW, Opcodes.DUP) ? testBefore(body, at - 2) : at, at + 1);
    } else if (MESSAGES.contains(Shapes.text(body, at))) {
      made.set(at);
    } else if (body.at(at) instanceof FieldInsnNode field) {
      if (field.owner.equals("kotlin/Unit")
          && body.opcode(at + 1) == Opcodes.ARETURN
          && !body.isJoin(at + 1)) {
        made.set(at + 1);
      } else if (field.owner.equals("kotlin/_Assertions") && body.opcode(at + 1) == Opcodes.IFEQ) {
        made.set(at, endOfAssertion(body, at));
      }
    }
  }

  private static boolean isRuntimeCall(MethodInsnNode call) {
    return call.owner.startsWith("kotlin/")
        && (call.owner.equals("kotlin/jvm/internal/InlineMarker")
            || call.name.equals("closeFinally")
            || (call.owner.equals("kotlin/jvm/internal/Intrinsics")
                && CHECK.matcher(call.name).matches()));
  }

  private static boolean isConstant(Body body, int at) {
    return body.opcode(at) == Opcodes.LDC || Shapes.isNumber(body, at);
  }

  /** The test for null that leads to a throw, with at most a {@code pop} in between. */
  private static int testBefore(Body body, int start) {
    int test = body.opcode(start - 1) == Opcodes.POP ? start - 2 : start - 1;
    return body.opcode(test) == Opcodes.IFNONNULL ? test : start;
  }

  private static int endOfAssertion(Body body, int start) {
    return IntStream.range(start, body.size())
        .filter(at -> body.opcode(at) == Opcodes.ATHROW)
        .findFirst()
        .orElse(start);
  }
}
