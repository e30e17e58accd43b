package dev.mutate.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts a call to {@link Probes} at the start of the JDK's methods that use a file or bind a port.
 */
final class JdkHooks implements ClassFileTransformer {
  private static final String PATH = "(Ljava/nio/file/Path;";
  private static final String TWO_PATHS = PATH + "Ljava/nio/file/Path;";

  /**
   * A hooked method.
   *
   * @param signature how its name and descriptor begin
   */
  private record Hook(String owner, String signature, Consumer<MethodVisitor> code) {}

  private final List<Hook> hooks =
      List.of(
          new Hook("java/io/FileInputStream", "open(Ljava/lang/String;)", touch(1, false)),
          new Hook("java/io/FileOutputStream", "open(Ljava/lang/String;Z)", touch(1, true)),
          new Hook("java/io/RandomAccessFile", "open(Ljava/lang/String;I)", JdkHooks::openWithMode),
          new Hook("java/io/File", "createNewFile()", touch(0, true)),
          new Hook("java/io/File", "mkdir()", touch(0, true)),
          new Hook("java/io/File", "delete()", touch(0, true)),
          new Hook("java/io/File", "renameTo(", touch(0, true).andThen(touch(1, true))),
          new Hook("java/io/File", "deleteOnExit()", touch(0, true).andThen(JdkHooks::doom)),
          new Hook("java/io/File", "exists()", touch(0, false)),
          new Hook("java/nio/file/Files", "exists" + PATH, touch(0, false)),
          new Hook("java/nio/file/Files", "newInputStream" + PATH, touch(0, false)),
          new Hook("java/nio/file/Files", "newOutputStream" + PATH, touch(0, true)),
          new Hook("java/nio/file/Files", "createDirectory" + PATH, touch(0, true)),
          new Hook("java/nio/file/Files", "delete", touch(0, true)),
          new Hook(
              "java/nio/file/Files", "copy" + TWO_PATHS, touch(0, false).andThen(touch(1, true))),
          new Hook(
              "java/nio/file/Files", "move" + TWO_PATHS, touch(0, true).andThen(touch(1, true))),
          new Hook(
              "java/nio/file/Files",
              "newByteChannel" + PATH + "Ljava/util/Set;",
              JdkHooks::openWithOptions),
          new Hook(
              "java/nio/channels/FileChannel",
              "open" + PATH + "Ljava/util/Set;",
              JdkHooks::openWithOptions),
          new Hook(
              "sun/nio/ch/Net",
              "bind(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)",
              JdkHooks::bind));

  private final Set<String> owners = hooks.stream().map(Hook::owner).collect(Collectors.toSet());

  private JdkHooks() {}

  static void install(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    JdkHooks hooks = new JdkHooks();
    List<Class<?>> classes = new ArrayList<>();
    for (String owner : hooks.owners) {
      classes.add(Class.forName(owner.replace('/', '.'), false, null));
    }
    // Initialises the class before a hook can call it.
    Touches.take();
    instrumentation.addTransformer(hooks, true);
    instrumentation.retransformClasses(classes.toArray(Class<?>[]::new));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String owner,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (redefined == null || !owners.contains(owner)) {
      return null;
    }
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor method =
                super.visitMethod(access, name, descriptor, signature, exceptions);
            for (Hook hook : hooks) {
              if (hook.owner().equals(owner)
                  && name.concat(descriptor).startsWith(hook.signature())) {
                return prepend(hook, method);
              }
            }
            return method;
          }
        },
        0);
    return writer.toByteArray();
  }

  private static MethodVisitor prepend(Hook hook, MethodVisitor method) {
    return new MethodVisitor(Opcodes.ASM9, method) {
      @Override
      public void visitCode() {
        super.visitCode();
        hook.code().accept(method);
      }
    };
  }

  private static Consumer<MethodVisitor> touch(int slot, boolean changes) {
    return code -> {
      code.visitVarInsn(Opcodes.ALOAD, slot);
      code.visitFieldInsn(
          Opcodes.GETSTATIC,
          "java/lang/Boolean",
          changes ? "TRUE" : "FALSE",
          "Ljava/lang/Boolean;");
      callTouchFile(code);
    };
  }

  private static void openWithMode(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitVarInsn(Opcodes.ILOAD, 2);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
    callTouchFile(code);
  }

  private static void openWithOptions(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitVarInsn(Opcodes.ALOAD, 1);
    callTouchFile(code);
  }

  private static void callTouchFile(MethodVisitor code) {
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Gateway.NAME,
        "touchFile",
        "(Ljava/lang/Object;Ljava/lang/Object;)V",
        false);
  }

  private static void doom(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, Gateway.NAME, "doomFile", "(Ljava/io/File;)V", false);
  }

  private static void bind(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ILOAD, 3);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, "bindPort", "(I)V", false);
  }
}
