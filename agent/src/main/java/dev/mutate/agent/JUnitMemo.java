package dev.mutate.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.reflect.Member;
import java.lang.reflect.Parameter;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes JUnit remember what it found by reflection. It searches for annotations and life-cycle
 * methods in every launch and for every row of a parameterized test, which takes longer than most
 * tests do. Each answer depends on the arguments alone. A JUnit without one of these methods just
 * stays as it is.
 */
final class JUnitMemo implements ClassFileTransformer {
  private static final String PACKAGE = "org/junit/platform/commons/util/";
  private static final String CLASS = "Ljava/lang/Class;";
  private static final String ELEMENT = "Ljava/lang/reflect/AnnotatedElement;";
  private static final String ORDER = "L" + PACKAGE + "ReflectionUtils$HierarchyTraversalMode;";
  private static final String LIST = "Ljava/util/List;";

  /** By class, its static searches. The first argument of each is what it searches. */
  private static final Map<String, Set<String>> SEARCHES =
      Map.of(
          PACKAGE + "AnnotationUtils",
          Set.of(
              "findAnnotation(" + ELEMENT + CLASS + ")Ljava/util/Optional;",
              "findRepeatableAnnotations(" + ELEMENT + CLASS + ")" + LIST,
              "findAnnotatedMethods(" + CLASS + CLASS + ORDER + ")" + LIST),
          PACKAGE + "ReflectionUtils",
          Set.of(
              "findAllMethodsInHierarchy(" + CLASS + ORDER + ")" + LIST,
              "findAllFieldsInHierarchy(" + CLASS + ORDER + ")" + LIST));

  /** Kept with the class that was searched, so that they end with its loader. */
  private static final ClassValue<Map<List<Object>, Object>> ANSWERS =
      new ClassValue<>() {
        @Override
        protected Map<List<Object>, Object> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  /** A question is a search's arguments, and then its name. */
  static @Nullable Object recall(@Nullable Object[] question) {
    Class<?> owner = owner(question[0]);
    return owner == null ? null : unshared(ANSWERS.get(owner).get(Arrays.asList(question)));
  }

  static void remember(Object answer, @Nullable Object[] question) {
    Class<?> owner = owner(question[0]);
    if (owner != null) {
      ANSWERS.get(owner).put(Arrays.asList(question), unshared(answer));
    }
  }

  private static @Nullable Class<?> owner(@Nullable Object searched) {
    if (searched instanceof Parameter parameter) {
      return parameter.getDeclaringExecutable().getDeclaringClass();
    }
    if (searched instanceof Member member) {
      return member.getDeclaringClass();
    }
    return searched instanceof Class<?> type ? type : null;
  }

  private static @Nullable Object unshared(@Nullable Object answer) {
    return answer instanceof ArrayList<?> list ? list.clone() : answer;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    Set<String> searches = name == null ? null : SEARCHES.get(name);
    if (searches == null) {
      return null;
    }
    return Rewriting.of(
        original, (method, code) -> searches.contains(method) ? new Memoizer(code, method) : code);
  }

  private static final class Memoizer extends MethodVisitor {
    private final String method;
    private final Type type;

    Memoizer(MethodVisitor code, String method) {
      super(Opcodes.ASM9, code);
      this.method = method;
      type = Type.getMethodType(method.substring(method.indexOf('(')));
    }

    @Override
    public void visitCode() {
      super.visitCode();
      Label unknown = new Label();
      callWithQuestion("recall", "([Ljava/lang/Object;)Ljava/lang/Object;");
      super.visitInsn(Opcodes.DUP);
      super.visitJumpInsn(Opcodes.IFNULL, unknown);
      super.visitTypeInsn(Opcodes.CHECKCAST, type.getReturnType().getInternalName());
      super.visitInsn(Opcodes.ARETURN);
      super.visitLabel(unknown);
      super.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"});
      super.visitInsn(Opcodes.POP);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ARETURN) {
        super.visitInsn(Opcodes.DUP);
        callWithQuestion("remember", "(Ljava/lang/Object;[Ljava/lang/Object;)V");
      }
      super.visitInsn(opcode);
    }

    private void callWithQuestion(String probe, String descriptor) {
      int arguments = type.getArgumentCount();
      super.visitIntInsn(Opcodes.BIPUSH, arguments + 1);
      super.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
      for (int slot = 0; slot <= arguments; slot++) {
        super.visitInsn(Opcodes.DUP);
        super.visitIntInsn(Opcodes.BIPUSH, slot);
        if (slot < arguments) {
          super.visitVarInsn(Opcodes.ALOAD, slot);
        } else {
          super.visitLdcInsn(method);
        }
        super.visitInsn(Opcodes.AASTORE);
      }
      super.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, probe, descriptor, false);
    }
  }
}
