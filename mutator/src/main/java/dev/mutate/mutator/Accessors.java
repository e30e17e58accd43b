package dev.mutate.mutator;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.operators.Change;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Before Java 11, nested classes reach each other's private members through methods such as {@code
 * access$100}. A description names the member, as the source does.
 */
final class Accessors {
  private final Function<String, Optional<byte[]>> classFiles;
  private final Map<String, Map<String, String>> membersByClass = new HashMap<>();
  private final EnumCases enumCases;

  Accessors(Function<String, Optional<byte[]>> classFiles) {
    this.classFiles = classFiles;
    enumCases = new EnumCases(classFiles);
  }

  /** A description names the call that is changed, or the one whose result is tested. */
  String inSourceTerms(Change change, Body body) {
    String description = change.description();
    if (change.operator() == Operator.SWITCH) {
      return enumCases.named(description, body, change.at());
    }
    for (int at = change.at() - 1; at <= change.at(); at++) {
      if (body.at(at) instanceof MethodInsnNode call && call.name.startsWith("access$")) {
        String shown = call.name + "()";
        Map<String, String> members = membersByClass.computeIfAbsent(call.owner, this::members);
        description = description.replace(shown, members.getOrDefault(call.name, shown));
      }
    }
    return description;
  }

  private Map<String, String> members(String className) {
    ClassNode type = new ClassNode();
    classFiles
        .apply(className)
        .ifPresent(classFile -> new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG));
    Map<String, String> members = new HashMap<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof MethodInsnNode call) {
          members.putIfAbsent(method.name, call.name + "()");
        } else if (node instanceof FieldInsnNode field) {
          members.putIfAbsent(method.name, field.name);
        }
      }
    }
    return members;
  }
}
