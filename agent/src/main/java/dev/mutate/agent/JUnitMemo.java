package dev.mutate.agent;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes JUnit remember which methods of a class have an annotation. It searches each test class for
 * its life-cycle methods in every launch, which is a third of the time that a one-test launch
 * takes. The answer depends on the arguments alone. A JUnit without that method just stays as it
 * is.
 */
final class JUnitMemo implements ClassFileTransformer {
  private static final String OWNER = "org/junit/platform/commons/util/AnnotationUtils";
  private static final String METHOD = "findAnnotatedMethods";
  private static final String DESCRIPTOR =
      "(Ljava/lang/Class;Ljava/lang/Class;Lorg/junit/platform/commons/util/ReflectionUtils$HierarchyTraversalMode;)Ljava/util/List;";
  private static final String KEY = "Ljava/lang/Class;Ljava/lang/Object;Ljava/lang/Object;";

  private static final ClassValue<Map<List<Object>, List<?>>> ANSWERS =
      new ClassValue<>() {
        @Override
        protected Map<List<Object>, List<?>> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  static @Nullable List<?> recall(@Nullable Class<?> type, Object annotation, Object order) {
    return type == null ? null : ANSWERS.get(type).get(Arrays.asList(annotation, order));
  }

  static void remember(List<?> methods, Class<?> type, Object annotation, Object order) {
    ANSWERS.get(type).put(Arrays.asList(annotation, order), List.copyOf(methods));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (!OWNER.equals(name)) {
      return null;
    }
    return Rewriting.of(
        original, (method, code) -> method.equals(METHOD + DESCRIPTOR) ? new Memoizer(code) : code);
  }

  private static final class Memoizer extends MethodVisitor {
    Memoizer(MethodVisitor code) {
      super(Opcodes.ASM9, code);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      Label unknown = new Label();
      callWithKey("recall", "(" + KEY + ")Ljava/util/List;");
      super.visitInsn(Opcodes.DUP);
      super.visitJumpInsn(Opcodes.IFNULL, unknown);
      super.visitInsn(Opcodes.ARETURN);
      super.visitLabel(unknown);
      super.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/util/List"});
      super.visitInsn(Opcodes.POP);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ARETURN) {
        super.visitInsn(Opcodes.DUP);
        callWithKey("remember", "(Ljava/util/List;" + KEY + ")V");
      }
      super.visitInsn(opcode);
    }

    private void callWithKey(String probe, String descriptor) {
      for (int slot = 0; slot < 3; slot++) {
        super.visitVarInsn(Opcodes.ALOAD, slot);
      }
      super.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, probe, descriptor, false);
    }
  }
}
