package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Calls with a discarded result that the source does not show. */
final class ImplicitCalls implements Filter {
  /**
   * Before Java 11, a write to an outer class's private field is a call. Reads and real calls end
   * in 00, and calls to {@code Outer.super} in 01. Kotlin names the property.
   */
  private static final Pattern FIELD_WRITE =
      Pattern.compile("access\\$\\d+(?<!0[01])|access\\$set.+\\$c?p");

  @Override
  public void mark(Body body, int at, BitSet made) {
    if (body.at(at) instanceof MethodInsnNode call
        && (isNullCheck(body, at)
            || (call.name.startsWith("access$") && FIELD_WRITE.matcher(call.name).matches()))) {
      made.set(at);
    }
  }

  /** Made for {@code x::method} and {@code x.new Inner()}; javac 8 calls {@code getClass}. */
  private static boolean isNullCheck(Body body, int at) {
    return body.opcode(at - 1) == Opcodes.DUP
        && (body.calls(at, "requireNonNull") || body.calls(at, "getClass"));
  }
}
