package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Classes;
import dev.mutate.equivalence.program.Field;
import dev.mutate.equivalence.program.Routine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which methods may call a method, or read a field. */
final class Usages {
  private static final int MOST_LEVELS = 5;

  private final Classes classes;
  private final Map<String, Set<Routine>> byCalledName = new HashMap<>();
  private final Map<Field, Set<Routine>> readers = new HashMap<>();

  Usages(Classes classes) {
    this.classes = classes;
    classes.all().stream()
        .sorted(Comparator.comparing(type -> type.name))
        .forEach(type -> type.methods.forEach(method -> index(new Routine(type, method))));
  }

  private void index(Routine user) {
    for (AbstractInsnNode node : user.method().instructions) {
      named(node)
          .forEach(
              call ->
                  byCalledName
                      .computeIfAbsent(
                          call.getName() + call.getDesc(), key -> new LinkedHashSet<>())
                      .add(user));
      if (node.getOpcode() == Opcodes.GETFIELD || node.getOpcode() == Opcodes.GETSTATIC) {
        Stream.ofNullable(classes.field((FieldInsnNode) node))
            .forEach(
                field -> readers.computeIfAbsent(field, key -> new LinkedHashSet<>()).add(user));
      }
    }
  }

  /** The methods that an instruction calls, or makes a lambda of. */
  private static Stream<Handle> named(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode call) {
      return Stream.of(
          new Handle(Opcodes.H_INVOKEVIRTUAL, call.owner, call.name, call.desc, call.itf));
    }
    return node instanceof InvokeDynamicInsnNode made
        ? Stream.of(made.bsmArgs).filter(Handle.class::isInstance).map(Handle.class::cast)
        : Stream.empty();
  }

  boolean mayCall(AbstractInsnNode node, Routine method) {
    boolean overrides =
        !method.has(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)
            && !method.method().name.equals("<init>");
    return named(node)
        .filter(
            call ->
                call.getName().equals(method.method().name)
                    && call.getDesc().equals(method.method().desc))
        .anyMatch(
            call ->
                method.equals(classes.routine(call.getOwner(), call.getName(), call.getDesc()))
                    || (overrides && isBelow(method, call.getOwner())));
  }

  /** Only for supertypes of our own: any {@code toString()} would count otherwise. */
  private boolean isBelow(Routine method, String type) {
    return classes.type(type) != null
        && classes.lineage(method.owner().name).stream()
            .anyMatch(each -> each.name.equals(type) || each.interfaces.contains(type));
  }

  /** The method {@code caller} may call {@code callee}. */
  record Call(Routine caller, Routine callee) {}

  /**
   * The calls that lead to a method, the nearest first, up through the callers that pass a test.
   */
  List<Call> above(Routine method, Predicate<Routine> goesOn) {
    List<Call> calls = new ArrayList<>();
    Set<Routine> met = new HashSet<>(Set.of(method));
    List<Routine> level = List.of(method);
    for (int depth = 0; depth < MOST_LEVELS; depth++) {
      List<Call> next =
          level.stream().flatMap(this::callsOf).filter(call -> met.add(call.caller())).toList();
      calls.addAll(next);
      level = next.stream().map(Call::caller).filter(goesOn).toList();
    }
    return calls;
  }

  private Stream<Call> callsOf(Routine method) {
    return byCalledName.getOrDefault(method.method().name + method.method().desc, Set.of()).stream()
        .filter(
            user ->
                Stream.of(user.method().instructions.toArray())
                    .anyMatch(node -> mayCall(node, method)))
        .map(user -> new Call(user, method));
  }

  Optional<Routine> callee(MethodInsnNode call) {
    return Optional.ofNullable(classes.routine(call));
  }

  /** A field's name, with the shortest method by which a test can see it. */
  String field(FieldInsnNode use) {
    return Words.code(use.name)
        + Stream.ofNullable(classes.field(use))
            .flatMap(field -> readers.getOrDefault(field, Set.of()).stream())
            .filter(reader -> isCallable(reader) && !reader.method().desc.endsWith(")V"))
            .min(Comparator.comparingInt(reader -> reader.method().instructions.size()))
            .map(reader -> " (which " + Words.method(reader) + " reads)")
            .orElse("");
  }

  /** Whether a test in the same package can call it. */
  static boolean isCallable(Routine method) {
    ClassNode owner = method.owner();
    return !method.has(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)
        && !method.method().name.equals("<clinit>")
        && owner.innerClasses.stream()
            .noneMatch(
                nested ->
                    nested.name.equals(owner.name)
                        && (nested.outerName == null
                            || (nested.access & Opcodes.ACC_PRIVATE) != 0));
  }
}
