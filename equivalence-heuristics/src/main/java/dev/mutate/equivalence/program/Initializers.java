package dev.mutate.equivalence.program;

import static org.objectweb.asm.Opcodes.ACC_NATIVE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The first use of a class runs its static initializer, which may do anything. */
public final class Initializers {
  private final Classes classes;
  private final Map<String, Boolean> inert = new ConcurrentHashMap<>();

  Initializers(Classes classes) {
    this.classes = classes;
  }

  /** Whether code of one class can use another without that having any effect. */
  public boolean areSilent(String user, String used) {
    if (used.equals(user) || used.startsWith("java/") || used.startsWith("[")) {
      return true;
    }
    return inert.computeIfAbsent(used, this::isInert)
        || classes.lineage(user).stream().anyMatch(type -> type.name.equals(used));
  }

  private boolean isInert(String name) {
    Set<String> seen = new HashSet<>();
    Deque<String> left = new ArrayDeque<>(List.of(name));
    while (!left.isEmpty()) {
      String next = left.remove();
      ClassNode type = classes.type(next);
      if (type == null ? !next.startsWith("java/") : !keepsToItself(type)) {
        return false;
      }
      if (type != null) {
        // An interface with a default method is initialised with its classes.
        Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
            .filter(seen::add)
            .forEach(left::add);
      }
    }
    return true;
  }

  private boolean isOwn(FieldInsnNode use, ClassNode type) {
    Field field = classes.field(use);
    return field != null && field.owner().equals(type);
  }

  /** As the initializer of an enum or of some constants does. */
  private boolean keepsToItself(ClassNode type) {
    Set<MethodNode> seen = new HashSet<>();
    Deque<MethodNode> left = new ArrayDeque<>();
    type.methods.stream().filter(method -> method.name.equals("<clinit>")).forEach(left::add);
    while (!left.isEmpty()) {
      for (AbstractInsnNode node : left.remove().instructions) {
        if (node instanceof FieldInsnNode use && !isOwn(use, type)) {
          return false;
        }
        if (node instanceof MethodInsnNode call
            && !ValueClasses.isBoxing(call)
            && !ValueClasses.isPlainConstructor(call)) {
          Routine callee = call.owner.equals(type.name) ? classes.routine(call) : null;
          if (callee == null || callee.has(ACC_NATIVE) || !classes.isExact(call, callee)) {
            return false;
          }
          Stream.of(callee.method()).filter(seen::add).forEach(left::add);
        }
      }
    }
    return true;
  }
}
