package dev.mutate.agent;

import java.util.function.BiFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Changes some methods of a class that is not the project's. */
final class Rewriting {
  private Rewriting() {}

  /**
   * Rewrites a class.
   *
   * @param change takes a method's name and descriptor, and where its code goes; gives what is to
   *     take the code first
   */
  static byte[] of(byte[] original, BiFunction<String, MethodVisitor, MethodVisitor> change) {
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return change.apply(
                name.concat(descriptor),
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }
}
