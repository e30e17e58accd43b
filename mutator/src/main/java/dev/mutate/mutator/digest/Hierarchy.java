package dev.mutate.mutator.digest;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** The declarations of the project's classes and of their supertypes, read when first needed. */
final class Hierarchy {
  private final Function<String, Optional<byte[]>> own;
  private final Function<String, Optional<byte[]>> libraries;
  private final Map<String, Optional<byte[]>> classFiles = new HashMap<>();
  private final Map<String, Optional<ClassNode>> types = new HashMap<>();

  Hierarchy(Function<String, Optional<byte[]>> own, Function<String, Optional<byte[]>> libraries) {
    this.own = own;
    this.libraries = libraries;
  }

  /** A field, with the class that declares it. */
  record Declared(ClassNode owner, FieldNode field) {}

  boolean isOwn(String name) {
    return classFile(name).isPresent();
  }

  /** Empty unless the class is one of its own. */
  Optional<byte[]> classFile(String name) {
    return classFiles.computeIfAbsent(name, own);
  }

  /** One of its own classes, read anew. */
  ClassNode withCode(String name) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile(name).orElseThrow())
        .accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }

  /** Empty for a class that is absent, or newer than ASM. */
  Optional<ClassNode> type(String name) {
    return types.computeIfAbsent(
        name, key -> classFile(name).or(() -> libraries.apply(name)).map(Hierarchy::read));
  }

  private static @Nullable ClassNode read(byte[] classFile) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
      return type;
    } catch (IllegalArgumentException unreadable) {
      return null;
    }
  }

  /** The class and all its supertypes, in the order in which the JVM looks for a field. */
  Set<String> lineage(String name) {
    Set<String> lineage = new LinkedHashSet<>();
    collect(name, lineage);
    return lineage;
  }

  private void collect(@Nullable String name, Set<String> lineage) {
    if (name != null && lineage.add(name)) {
      type(name)
          .ifPresent(
              type -> {
                type.interfaces.forEach(each -> collect(each, lineage));
                collect(type.superName, lineage);
              });
    }
  }

  /** The field that an instruction uses, if the project declares it. */
  Optional<Declared> resolve(FieldInsnNode use) {
    if (isOwn(use.owner)) {
      for (String name : lineage(use.owner)) {
        for (ClassNode type : type(name).filter(each -> isOwn(name)).stream().toList()) {
          for (FieldNode field : type.fields) {
            if (field.name.equals(use.name) && field.desc.equals(use.desc)) {
              return Optional.of(new Declared(type, field));
            }
          }
        }
      }
    }
    return Optional.empty();
  }
}
