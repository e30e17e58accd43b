package dev.mutate.mutator.digest;

import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method that code calls, or a field that it uses.
 *
 * @param descriptor empty for a field
 */
record Reference(String owner, String name, String descriptor) {
  /** The methods that a method calls or makes lambdas of, and the static fields that it uses. */
  static Stream<Reference> allIn(MethodNode method) {
    return Stream.of(method.instructions.toArray()).flatMap(Reference::allIn);
  }

  private static Stream<Reference> allIn(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode call) {
      return Stream.of(new Reference(call.owner, call.name, call.desc));
    }
    if (node instanceof InvokeDynamicInsnNode lambda) {
      return Stream.of(lambda.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .filter(code -> code.getTag() >= Opcodes.H_INVOKEVIRTUAL)
          .map(code -> new Reference(code.getOwner(), code.getName(), code.getDesc()));
    }
    return node instanceof FieldInsnNode use && use.getOpcode() <= Opcodes.PUTSTATIC
        ? Stream.of(new Reference(use.owner, use.name, ""))
        : Stream.empty();
  }

  boolean isField() {
    return descriptor.isEmpty();
  }

  boolean names(MethodNode method) {
    return method.name.equals(name) && method.desc.equals(descriptor);
  }
}
