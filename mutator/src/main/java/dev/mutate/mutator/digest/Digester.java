package dev.mutate.mutator.digest;

import dev.mutate.model.Hash;
import dev.mutate.mutator.code.ClassFiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes the digests of a project's classes and tests. */
public final class Digester {
  private final ClassNames names;
  private final Hierarchy hierarchy;
  private final Shapes shapes;
  private final StaticState staticState;
  private final OutsideCalls outsideCalls;

  /**
   * Makes a digester.
   *
   * @param names of all the project's classes, tests included
   * @param libraries any other class file, by internal name
   */
  public Digester(ClassNames names, Function<String, Optional<byte[]>> libraries) {
    this.names = names;
    hierarchy = new Hierarchy(names::classFile, libraries);
    shapes = new Shapes(hierarchy, names);
    staticState = new StaticState(hierarchy, names::stable);
    outsideCalls = new OutsideCalls(hierarchy, libraries);
  }

  public ClassDigest digest(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    Hashes hashes = new Hashes(type, new Lambdas(type), names);
    return new ClassDigest(
        type.name,
        names.stable(type.name),
        ClassFiles.sourceFile(type),
        shapes.shape(type.name),
        shapes.members(type.name),
        shapes.declared(type.name),
        shapes.needs(type.name),
        type.methods.stream()
            .filter(method -> method.instructions.size() > 0)
            .map(method -> digest(type, method, hashes))
            .toList());
  }

  private MethodDigest digest(ClassNode type, MethodNode method, Hashes hashes) {
    List<Object> parts = new ArrayList<>(List.of(hashes.code(method)));
    Set<String> uses = new HashSet<>();
    IntSummaryStatistics lines = new IntSummaryStatistics();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode line) {
        lines.accept(line.line);
      } else if (node instanceof FieldInsnNode use) {
        parts.add(hierarchy.resolve(use).map(each -> describe(each.field())).orElse(""));
      }
      classesIn(node).forEach(uses::add);
    }
    method.tryCatchBlocks.forEach(block -> Stream.ofNullable(block.type).forEach(uses::add));
    return new MethodDigest(
        method.name,
        method.desc,
        names.stable(type.name) + "#" + hashes.key(method),
        Hash.inOrder(parts.stream()),
        uses.stream().filter(hierarchy::isOwn).collect(Collectors.toUnmodifiableSet()),
        UnsteadyCalls.areIn(method),
        outsideCalls.of(type, method),
        staticState.usedIn(type.name, method),
        lines.getCount() == 0 ? 0 : lines.getMin(),
        Math.max(0, lines.getMax()));
  }

  private static String describe(FieldNode field) {
    return (field.access & ~Opcodes.ACC_DEPRECATED) + " " + field.value;
  }

  private static Stream<String> classesIn(AbstractInsnNode node) {
    if (node instanceof FieldInsnNode use) {
      return Stream.of(use.owner);
    }
    if (node instanceof MethodInsnNode call) {
      return Stream.of(call.owner);
    }
    if (node instanceof TypeInsnNode use) {
      return classIn(Type.getObjectType(use.desc));
    }
    if (node instanceof InvokeDynamicInsnNode call) {
      return Stream.concat(Stream.of(Type.getReturnType(call.desc)), Stream.of(call.bsmArgs))
          .flatMap(Digester::classIn);
    }
    return node instanceof LdcInsnNode constant ? classIn(constant.cst) : Stream.of();
  }

  private static Stream<String> classIn(Object constant) {
    if (constant instanceof Type type && type.getSort() == Type.ARRAY) {
      return classIn(type.getElementType());
    }
    if (constant instanceof Type type && type.getSort() == Type.OBJECT) {
      return Stream.of(type.getInternalName());
    }
    // As for Class.forName.
    if (constant instanceof String name) {
      return Stream.of(name.replace('.', '/'));
    }
    return constant instanceof Handle code ? Stream.of(code.getOwner()) : Stream.of();
  }
}
