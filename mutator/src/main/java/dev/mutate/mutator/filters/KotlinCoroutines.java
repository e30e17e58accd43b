package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * The state machine of a suspend function: it switches on a label, saves its locals before each
 * call that may suspend, and returns if the call did.
 */
final class KotlinCoroutines implements Filter {
  private static final Set<String> CONTINUATIONS =
      Set.of(
          "kotlin/coroutines/jvm/internal/ContinuationImpl",
          "kotlin/coroutines/jvm/internal/RestrictedContinuationImpl");

  private static final Pattern STATE = Pattern.compile("label|[A-Z]\\$\\d+");

  @Override
  public void markMethod(Body body, BitSet made) {
    if (body.owner().outerClass != null && CONTINUATIONS.contains(body.owner().superName)) {
      made.set(0, body.size());
    }
  }

  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!body.calls(at, "getCOROUTINE_SUSPENDED")) {
      return;
    }
    // A lambda that never suspends discards the marker.
    if (Shapes.field(body, at + 3).equals("label") && Shapes.isSwitch(body, at + 4)) {
      made.set(at, at + 5);
      markResumptions(body, Shapes.targets(body, at + 4), made);
      markSuspensions(body, body.slot(at + 1), ((FieldInsnNode) body.at(at + 3)).owner, made);
    } else if (body.matches(at - 1, Opcodes.DUP, Opcodes.INVOKESTATIC, Opcodes.IF_ACMPNE)) {
      // A last call needs no state machine. The same test also guards a call to the debugger.
      made.set(at, Math.max(at, body.target(at + 1)));
    }
  }

  /** Each case loads the saved locals and ends in a check of the result. The default throws. */
  private static void markResumptions(Body body, List<Integer> targets, BitSet made) {
    made.set(targets.get(0), targets.get(0) + 5);
    for (int start : targets.subList(1, targets.size())) {
      IntStream.range(start, body.size())
          .filter(at -> body.calls(at, "throwOnFailure"))
          .findFirst()
          .ifPresent(end -> made.set(start, end + 1));
    }
  }

  private static void markSuspensions(Body body, int suspended, String continuation, BitSet made) {
    for (int at = 1; at < body.size(); at++) {
      if (body.at(at) instanceof FieldInsnNode field
          && field.getOpcode() == Opcodes.PUTFIELD
          && field.owner.equals(continuation)
          && STATE.matcher(field.name).matches()) {
        made.set(at - 1, at + 1);
      } else if (body.opcode(at) == Opcodes.ALOAD && body.slot(at) == suspended) {
        // The comparison with it, or its return.
        made.set(at + 1);
      }
    }
  }
}
