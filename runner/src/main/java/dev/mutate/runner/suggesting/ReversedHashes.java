package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A JVM whose hash maps and sets iterate backwards, where a test that leans on their order fails.
 */
final class ReversedHashes {
  /** Each class, with its method that spreads a hash code. */
  private static final Map<String, String> SPREADERS =
      Map.of(
          "java/util/HashMap.class",
          "hash",
          "java/util/concurrent/ConcurrentHashMap.class",
          "spread");

  private ReversedHashes() {}

  /** The argument that makes one. */
  static String argument(Jdk jdk, Scratch scratch) throws IOException {
    Path folder = scratch.newFolder("patch");
    try (FileSystem image =
        FileSystems.newFileSystem(
            URI.create("jrt:/"), Map.of("java.home", jdk.home().toString()))) {
      for (Map.Entry<String, String> each : SPREADERS.entrySet()) {
        Path file = folder.resolve(each.getKey());
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(
            file,
            reversed(
                Files.readAllBytes(image.getPath("modules", "java.base", each.getKey())),
                each.getValue()));
      }
    }
    return "--patch-module=java.base=" + folder;
  }

  private static byte[] reversed(byte[] classFile, String spreader) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    type.methods.stream()
        .filter(method -> method.name.equals(spreader))
        .forEach(ReversedHashes::invert);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** The sign stays, to which a concurrent map gives a meaning. */
  private static void invert(MethodNode hash) {
    for (AbstractInsnNode node : hash.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.IRETURN) {
        hash.instructions.insertBefore(node, new LdcInsnNode(Integer.MAX_VALUE));
        hash.instructions.insertBefore(node, new InsnNode(Opcodes.IXOR));
      }
    }
  }
}
