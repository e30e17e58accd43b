package dev.mutate.mutator.code;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Reads and writes class files. Stack map frames are carried over, never computed: computing them
 * needs the class hierarchy, and a jar's optional dependencies are often absent.
 */
public final class ClassFiles {
  /** The annotation that Kotlin puts on each class. */
  public static final String KOTLIN = "Lkotlin/Metadata;";

  private ClassFiles() {}

  /** Reads a class so that every method has expanded frames and no subroutines. */
  public static ClassNode read(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
    if (needsFrames(type)) {
      return type;
    }
    ClassNode framed = new ClassNode();
    new ClassReader(withRoughFrames(type)).accept(framed, ClassReader.EXPAND_FRAMES);
    return framed;
  }

  /** The class's source file below its source root. */
  public static String sourceFile(ClassNode type) {
    int folderEnd = type.name.lastIndexOf('/') + 1;
    if (type.sourceFile != null) {
      return type.name.substring(0, folderEnd)
          + new SourceMap(type).callersFile().orElse(type.sourceFile);
    }
    int nested = type.name.indexOf('$', folderEnd + 1);
    return (nested < 0 ? type.name : type.name.substring(0, nested)) + ".java";
  }

  public static boolean isKotlin(ClassNode type) {
    return type.visibleAnnotations != null
        && type.visibleAnnotations.stream().anyMatch(each -> each.desc.equals(KOTLIN));
  }

  public static byte[] write(ClassNode type) {
    if (!needsFrames(type)) {
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode node : method.instructions.toArray()) {
          if (node instanceof FrameNode) {
            method.instructions.remove(node);
          }
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    allowLargeFrames(writer);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** ASM counts every frame's array against 10 MB, which valid methods with many locals pass. */
  private static void allowLargeFrames(ClassWriter writer) {
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
  }

  private static boolean needsFrames(ClassNode type) {
    return (type.version & 0xFFFF) >= Opcodes.V1_7;
  }

  /** Before Java 7 the JVM needs no frames, so these only serve our analysis and may be inexact. */
  private static byte[] withRoughFrames(ClassNode type) {
    ClassWriter writer =
        new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          @Override
          protected String getCommonSuperClass(String first, String second) {
            return "java/lang/Object";
          }
        };
    allowLargeFrames(writer);
    type.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
            return new JSRInlinerAdapter(next, access, name, descriptor, signature, exceptions);
          }
        });
    return writer.toByteArray();
  }
}
