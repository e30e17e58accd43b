package dev.mutate.mutator.filters;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** What filters ask about a class and its members. */
final class Declarations {
  private Declarations() {}

  static boolean isKotlin(ClassNode type) {
    return has(type.visibleAnnotations, "Lkotlin/Metadata;");
  }

  static boolean has(@Nullable List<AnnotationNode> annotations, String descriptor) {
    return annotations != null
        && annotations.stream().anyMatch(annotation -> annotation.desc.equals(descriptor));
  }

  static boolean isSynthetic(int access) {
    return (access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  /** The method's line numbers, in the order of its code. */
  static IntStream lines(MethodNode method) {
    return StreamSupport.stream(method.instructions.spliterator(), false)
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(node -> ((LineNumberNode) node).line);
  }

  /** The line numbers of all methods. */
  static IntStream lines(ClassNode type) {
    return type.methods.stream().flatMapToInt(Declarations::lines);
  }

  /** 0 for a method without line numbers. */
  static int firstLine(MethodNode method) {
    return lines(method).findFirst().orElse(0);
  }

  static boolean hasLocal(MethodNode method, Predicate<String> isName) {
    return method.localVariables != null
        && method.localVariables.stream().anyMatch(local -> isName.test(local.name));
  }
}
