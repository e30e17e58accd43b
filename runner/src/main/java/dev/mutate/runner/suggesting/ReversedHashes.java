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
import org.objectweb.asm.tree.MethodNode;

/**
 * A JVM whose hash maps and sets iterate backwards, where a test that leans on their order fails.
 */
final class ReversedHashes {
  private static final String HASH_MAP = "java/util/HashMap.class";

  private ReversedHashes() {}

  /** The argument that makes one. */
  static String argument(Jdk jdk, Scratch scratch) throws IOException {
    ClassNode type = new ClassNode();
    try (FileSystem image =
        FileSystems.newFileSystem(
            URI.create("jrt:/"), Map.of("java.home", jdk.home().toString()))) {
      new ClassReader(Files.readAllBytes(image.getPath("modules", "java.base", HASH_MAP)))
          .accept(type, 0);
    }
    type.methods.stream()
        .filter(method -> method.name.equals("hash"))
        .forEach(ReversedHashes::invert);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    Path folder = scratch.newFolder("patch");
    Path file = folder.resolve(HASH_MAP);
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.write(file, writer.toByteArray());
    return "--patch-module=java.base=" + folder;
  }

  private static void invert(MethodNode hash) {
    for (AbstractInsnNode node : hash.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.IRETURN) {
        hash.instructions.insertBefore(node, new InsnNode(Opcodes.ICONST_M1));
        hash.instructions.insertBefore(node, new InsnNode(Opcodes.IXOR));
      }
    }
  }
}
