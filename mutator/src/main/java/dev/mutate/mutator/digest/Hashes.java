package dev.mutate.mutator.digest;

import dev.mutate.model.Hash;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Hashes the parts of one class. Each part is written as a class file of its own, so that the order
 * of the constant pool plays no part, with stable names for all that javac numbers.
 */
public final class Hashes {
  private final String owner;
  private final ClassNames names;
  private final Map<String, String> lambdaNames = new HashMap<>();
  private final IdentityHashMap<MethodNode, Long> known = new IdentityHashMap<>();

  private final Remapper stable =
      new Remapper(Opcodes.ASM9) {
        @Override
        public String map(String name) {
          String stableName = names.stable(name);
          // A stable name may hold the punctuation of a descriptor.
          return stableName.equals(name) ? name : Hash.hex(Hash.inOrder(Stream.of(stableName)));
        }

        @Override
        public String mapMethodName(String type, String name, String descriptor) {
          if (name.startsWith("access$")) {
            return accessorName(type, name, descriptor);
          }
          return type.equals(owner) ? lambdaNames.getOrDefault(name + descriptor, name) : name;
        }
      };

  public Hashes(ClassNode type, Lambdas lambdas, ClassNames names) {
    this.names = names;
    owner = type.name;
    type.methods.stream()
        .filter(Lambdas::isLambda)
        .forEach(each -> lambdaNames.put(each.name + each.desc, lambdas.stableName(each, names)));
  }

  /** Names a method within its class. */
  String key(MethodNode method) {
    String lambda = lambdaNames.get(method.name + method.desc);
    return lambda != null
        ? lambda
        : stable.mapMethodName(owner, method.name, method.desc)
            + names.stableDescriptor(method.desc);
  }

  /** A method's declaration and code, without line numbers, local names and frames. */
  public long code(MethodNode method) {
    return known.computeIfAbsent(
        method,
        key ->
            member(
                out -> {
                  MethodVisitor next =
                      out.visitMethod(
                          method.access & ~Opcodes.ACC_DEPRECATED,
                          method.name,
                          method.desc,
                          null,
                          null);
                  method.tryCatchBlocks.forEach(block -> block.accept(next));
                  for (AbstractInsnNode node : method.instructions) {
                    if (!(node instanceof LineNumberNode || node instanceof FrameNode)) {
                      node.accept(next);
                    }
                  }
                  // A label remembers its place in the class that it was last written to.
                  method.instructions.resetLabels();
                }));
  }

  /** What reflection shows of a method that was read without its code. */
  long declaration(MethodNode method) {
    // javac sets this flag for a Javadoc comment too, and the JVM ignores it.
    method.access &= ~Opcodes.ACC_DEPRECATED;
    return member(method::accept);
  }

  long declaration(FieldNode field) {
    field.access &= ~Opcodes.ACC_DEPRECATED;
    return member(field::accept);
  }

  /** A class's modifiers, supertypes and annotations. */
  long header(ClassNode type) {
    ClassNode header = new ClassNode();
    header.version = Opcodes.V17;
    header.access = type.access & ~Opcodes.ACC_DEPRECATED;
    header.name = type.name;
    header.signature = type.signature;
    header.superName = type.superName;
    header.interfaces = type.interfaces;
    header.permittedSubclasses = type.permittedSubclasses;
    header.visibleAnnotations = type.visibleAnnotations;
    header.visibleTypeAnnotations = type.visibleTypeAnnotations;
    header.recordComponents = type.recordComponents;
    type.innerClasses.stream()
        .filter(inner -> inner.name.equals(type.name))
        .forEach(inner -> header.access |= inner.access);
    return written(header::accept);
  }

  private long member(Consumer<ClassVisitor> part) {
    return written(
        out -> {
          out.visit(Opcodes.V17, 0, owner, null, null, null);
          part.accept(out);
        });
  }

  private long written(Consumer<ClassVisitor> part) {
    ClassWriter writer = new ClassWriter(0);
    part.accept(new ClassRemapper(writer, stable));
    return Hash.of(writer.toByteArray());
  }

  private String accessorName(String type, String name, String descriptor) {
    return names.accessors(type).getOrDefault(name + descriptor, name);
  }
}
