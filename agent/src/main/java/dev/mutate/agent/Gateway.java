package dev.mutate.agent;

import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Defines a class in {@code java.lang} that forwards to {@link Probes}. That package is the only
 * one that every class loader and every module can see, so woven code works under any of them.
 */
final class Gateway {
  static final String NAME = "java/lang/MutateProbes";

  private Gateway() {}

  static void define(Instrumentation instrumentation) throws IllegalAccessException {
    // This opens java.lang to the boot class path only, so tests meet the access rules they expect.
    Set<Module> agent = Set.of(Gateway.class.getModule());
    instrumentation.redefineModule(
        Object.class.getModule(), agent, Map.of(), Map.of("java.lang", agent), Set.of(), Map.of());
    MethodHandles.Lookup javaLang =
        MethodHandles.privateLookupIn(Object.class, MethodHandles.lookup());
    javaLang.ensureInitialized(javaLang.defineClass(classFile()));
  }

  private static byte[] classFile() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(
        Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, NAME, null, "java/lang/Object", null);
    for (Method probe : Probes.class.getDeclaredMethods()) {
      if (Modifier.isPublic(probe.getModifiers())) {
        String descriptor = Type.getMethodDescriptor(probe);
        MethodVisitor code =
            writer.visitMethod(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, probe.getName(), descriptor, null, null);
        int slot = 0;
        for (Type argument : Type.getArgumentTypes(descriptor)) {
          code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
          slot += argument.getSize();
        }
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(Probes.class),
            probe.getName(),
            descriptor,
            false);
        code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
      }
    }
    return writer.toByteArray();
  }
}
