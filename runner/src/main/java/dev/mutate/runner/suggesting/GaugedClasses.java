package dev.mutate.runner.suggesting;

import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes woven classes report to a searcher's gauges in place of the agent's probes. */
final class GaugedClasses {
  private static final String GAUGES = "dev/mutate/search/running/Gauges";

  private GaugedClasses() {}

  static Archive of(Subject subject, Archive woven, Scratch scratch) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (ZipFile archive = new ZipFile(woven.file().toFile())) {
      for (ZipEntry entry : Collections.list(archive.entries())) {
        byte[] classFile = archive.getInputStream(entry).readAllBytes();
        try {
          classes.put(entry.getName(), rewrite(classFile, true));
        } catch (MethodTooLargeException full) {
          classes.put(entry.getName(), rewrite(classFile, false));
        }
      }
    }
    return new Archive(subject.archive(classes, scratch).file(), woven.probes());
  }

  private static byte[] rewrite(byte[] classFile, boolean mayGrow) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions.toArray()) {
        if (node instanceof MethodInsnNode call && call.owner.equals(Subject.PROBE_CLASS)) {
          call.owner = GAUGES;
        } else if (mayGrow) {
          gauge(node, method);
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /**
   * A jump after {@code lcmp} and its likes sees only a sign, which does not say how near it was.
   */
  private static void gauge(AbstractInsnNode node, MethodNode method) {
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call
        && call.owner.equals("java/lang/System")
        && call.name.equals("currentTimeMillis")) {
      method.instructions.insert(
          node,
          new MethodInsnNode(Opcodes.INVOKESTATIC, Subject.PROBE_CLASS, "shiftMillis", "(J)J"));
    } else if (opcode == Opcodes.LCMP) {
      method.instructions.set(
          node, new MethodInsnNode(Opcodes.INVOKESTATIC, GAUGES, "compare", "(JJ)I"));
    } else if (opcode >= Opcodes.FCMPL && opcode <= Opcodes.DCMPG) {
      boolean nanIsGreater = opcode == Opcodes.FCMPG || opcode == Opcodes.DCMPG;
      method.instructions.insertBefore(
          node, new InsnNode(nanIsGreater ? Opcodes.ICONST_1 : Opcodes.ICONST_M1));
      String descriptor = opcode <= Opcodes.FCMPG ? "(FFI)I" : "(DDI)I";
      method.instructions.set(
          node, new MethodInsnNode(Opcodes.INVOKESTATIC, GAUGES, "compare", descriptor));
    }
  }
}
