package dev.mutate.mutator.code;

import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The tests in Kotlin's small library functions, such as {@code require} and {@code isNotEmpty}.
 * They are inlined onto the caller's line, so only their shape tells them.
 */
public record InlinedTests(Body body) {
  /** A function that gives a boolean, and its first test. */
  public record Call(String name, int start) {}

  private static final Set<String> RECEIVERS =
      Set.of("java/util/Collection", "java/lang/CharSequence");

  /**
   * Whether a jump is that of {@code require}, {@code check} or their twins for null. It skips the
   * message, and {@code astore m; new; dup; aload m; toString; <init>; athrow}.
   */
  public boolean isPrecondition(int jump) {
    if (body.opcode(jump) != Opcodes.IFNE && body.opcode(jump) != Opcodes.IFNONNULL) {
      return false;
    }
    int store = body.target(jump) - 7;
    return store > jump
        && body.opcode(store + 6) == Opcodes.ATHROW
        && body.matches(store, Opcodes.ASTORE, Opcodes.NEW, Opcodes.DUP, Opcodes.ALOAD)
        && body.calls(store + 4, "toString")
        && body.slot(store) == body.slot(store + 3)
        && body.variable(store + 3).isEmpty()
        && body.jumpsTo(store + 7).stream().noneMatch(other -> other > jump && other < store)
        && ClassFiles.isKotlin(body.owner());
  }

  /** Whether an instruction is the last of {@code if; iconst_1; goto; iconst_0}. */
  public boolean endsBoolean(int end) {
    return body.opcode(end) == Opcodes.ICONST_0
        && body.matches(end - 2, Opcodes.ICONST_1, Opcodes.GOTO)
        && Code.isCondition(body.at(end - 3))
        && body.target(end - 3) == end
        && body.target(end - 1) == end + 1;
  }

  /** The function whose result is complete after this instruction. */
  public Optional<Call> endingAt(int end) {
    if (!endsBoolean(end) || !ClassFiles.isKotlin(body.owner())) {
      return Optional.empty();
    }
    int jump = end - 3;
    // Kotlin jumps on a condition of the source, and never makes a boolean just to test it.
    boolean isTested =
        (body.opcode(end + 1) == Opcodes.IFEQ || body.opcode(end + 1) == Opcodes.IFNE)
            && !body.isInlined(end + 1)
            && !isPrecondition(end + 1);
    if (body.matches(jump - 4, Opcodes.ALOAD, Opcodes.IFNULL, Opcodes.ALOAD)
        && body.target(jump - 3) == jump + 1) {
      boolean isCopy = body.opcode(jump - 5) == Opcodes.ASTORE && body.variable(jump - 4).isEmpty();
      return asked(jump, false)
          .filter(any -> isTested || isCopy)
          .map(state -> new Call("isNullOr" + state, jump - 3));
    }
    // The source's own `!isBlank()` has the cast too.
    boolean isCast =
        body.at(jump - 2) instanceof TypeInsnNode cast
            && RECEIVERS.contains(cast.desc)
            && !body.calls(jump - 1, "isBlank");
    if (body.jumpsTo(jump + 1).size() + body.jumpsTo(end).size() > 1 || !(isTested || isCast)) {
      return Optional.empty();
    }
    return asked(jump, true)
        .map(state -> "isNot" + state)
        .or(() -> asked(jump, false).map(state -> "is" + state))
        .map(name -> new Call(name, jump));
  }

  /** "Empty" or "Blank", if a jump is taken just when a value is so, or just when it is not. */
  private Optional<String> asked(int jump, boolean whenSo) {
    int opcode = body.opcode(jump);
    boolean isLength =
        body.opcode(jump - 1) == Opcodes.ARRAYLENGTH
            ? !whenSo
            : body.at(jump - 1) instanceof MethodInsnNode call
                && call.owner.equals("java/lang/CharSequence")
                && call.name.equals("length");
    if (isLength) {
      return Optional.of("Empty").filter(any -> opcode == (whenSo ? Opcodes.IFLE : Opcodes.IFNE));
    }
    String name =
        body.at(jump - 1) instanceof MethodInsnNode call
            ? call.name
            : endingAt(jump - 1).map(Call::name).orElse("");
    return (name.equals("isEmpty") || name.equals("isBlank"))
            && opcode == (whenSo ? Opcodes.IFNE : Opcodes.IFEQ)
        ? Optional.of(name.substring("is".length()))
        : Optional.empty();
  }
}
