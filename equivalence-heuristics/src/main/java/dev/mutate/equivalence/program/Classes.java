package dev.mutate.equivalence.program;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The analysed classes, with names resolved as the JVM does. All other code is unknown. */
public final class Classes {
  private final Map<String, ClassNode> types = new HashMap<>();

  private final Map<ClassNode, Map<String, List<MethodNode>>> methodsByName = new HashMap<>();
  private final Set<MethodNode> overridden = new HashSet<>();

  public Classes(Collection<ClassNode> all) {
    for (ClassNode type : all) {
      types.put(type.name, type);
      methodsByName.put(
          type, type.methods.stream().collect(Collectors.groupingBy(method -> method.name)));
    }
    for (ClassNode type : all) {
      for (MethodNode method : type.methods) {
        Stream.ofNullable(
                type.superName == null ? null : routine(type.superName, method.name, method.desc))
            .forEach(above -> overridden.add(above.method()));
      }
    }
  }

  public Collection<ClassNode> all() {
    return types.values();
  }

  public @Nullable ClassNode type(@Nullable String name) {
    return types.get(name);
  }

  /** A class and its superclasses, as far as they are known. Damaged input may hold a cycle. */
  public List<ClassNode> lineage(String name) {
    List<ClassNode> lineage = new ArrayList<>();
    for (ClassNode type = type(name);
        type != null && !lineage.contains(type);
        type = type(type.superName)) {
      lineage.add(type);
    }
    return lineage;
  }

  /** The method that a call names; an override may run in its place. */
  public @Nullable Routine routine(String owner, String name, String descriptor) {
    if (!types.containsKey(owner)) {
      return null;
    }
    for (ClassNode type : lineage(owner)) {
      for (MethodNode method :
          requireNonNull(methodsByName.get(type)).getOrDefault(name, List.of())) {
        if (method.desc.equals(descriptor)) {
          return new Routine(type, method);
        }
      }
    }
    return null;
  }

  public @Nullable Routine routine(MethodInsnNode call) {
    return routine(call.owner, call.name, call.desc);
  }

  /** Whether no class, known or not, can put other code behind this call. */
  public boolean isExact(MethodInsnNode call, Routine named) {
    ClassNode receiver = type(call.owner);
    return call.getOpcode() == INVOKESTATIC
        || call.getOpcode() == INVOKESPECIAL
        || named.has(ACC_PRIVATE | ACC_FINAL)
        || (receiver != null && (receiver.access & ACC_FINAL) != 0);
  }

  /** Whether one of these classes overrides it. */
  public boolean isOverridden(Routine routine) {
    return overridden.contains(routine.method());
  }

  /** A field that is inherited from an interface counts as unknown. */
  public @Nullable Field field(FieldInsnNode use) {
    for (ClassNode type : lineage(use.owner)) {
      for (FieldNode field : type.fields) {
        if (field.name.equals(use.name) && field.desc.equals(use.desc)) {
          return new Field(type, field);
        }
      }
    }
    return null;
  }
}
