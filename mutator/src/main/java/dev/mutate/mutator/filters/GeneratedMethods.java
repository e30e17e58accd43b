package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Whole methods: bridges, accessors, switch maps, and what enums and records get for free. */
final class GeneratedMethods implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (at == 0 && (isSynthetic(body) || isEnumLookup(body) || isRecordMember(body))) {
      made.set(0, body.size());
    }
  }

  /** Lambdas are synthetic too, but hold the user's code. */
  private static boolean isSynthetic(Body body) {
    int access = body.owner().access | body.method().access;
    return (access & Opcodes.ACC_SYNTHETIC) != 0 && !body.method().name.startsWith("lambda$");
  }

  private static boolean isEnumLookup(Body body) {
    String signature = body.method().name + body.method().desc;
    String type = "L" + body.owner().name + ";";
    return "java/lang/Enum".equals(body.owner().superName)
        && (signature.equals("values()[" + type)
            || signature.equals("valueOf(Ljava/lang/String;)" + type));
  }

  private static boolean isRecordMember(Body body) {
    return "java/lang/Record".equals(body.owner().superName)
        && (usesObjectMethods(body.method()) || isImplicitAccessor(body));
  }

  private static boolean usesObjectMethods(MethodNode method) {
    return Stream.of(method.instructions.toArray())
        .anyMatch(
            node ->
                node instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods"));
  }

  /**
   * An accessor that the user wrote out has the same code, but the generated ones sit on the line
   * of the record's header, and no code of the record comes before that.
   */
  private static boolean isImplicitAccessor(Body body) {
    return body.size() == 3
        && body.matches(0, Opcodes.ALOAD, Opcodes.GETFIELD)
        && ((FieldInsnNode) body.at(1)).name.equals(body.method().name)
        && body.owner().methods.stream()
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .noneMatch(node -> node instanceof LineNumberNode number && number.line < body.line(0));
  }
}
