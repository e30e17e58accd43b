package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.ClassFiles;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** What filters ask about a class and its members. */
final class Declarations {
  private Declarations() {}

  /** What Kotlin's metadata calls the kind of a class, else 0. */
  static int kotlinKind(ClassNode type) {
    return Stream.ofNullable(type.visibleAnnotations)
        .flatMap(List::stream)
        .filter(
            annotation -> annotation.desc.equals(ClassFiles.KOTLIN) && annotation.values != null)
        .map(annotation -> annotation.values)
        .map(values -> values.get(values.indexOf("k") + 1))
        .mapToInt(kind -> kind instanceof Integer number ? number : 0)
        .findFirst()
        .orElse(0);
  }

  static boolean has(@Nullable List<AnnotationNode> annotations, String descriptor) {
    return annotations != null
        && annotations.stream().anyMatch(annotation -> annotation.desc.equals(descriptor));
  }

  static boolean isSynthetic(int access) {
    return (access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  /** The line numbers of all methods. */
  static IntStream lines(ClassNode type) {
    return type.methods.stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(node -> ((LineNumberNode) node).line);
  }

  /** 0 for a method without line numbers. */
  static int firstLine(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  static boolean hasLocal(MethodNode method, Predicate<String> isName) {
    return method.localVariables != null
        && method.localVariables.stream().anyMatch(local -> isName.test(local.name));
  }
}
