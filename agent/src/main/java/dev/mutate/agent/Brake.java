package dev.mutate.agent;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes JUnit pass over the tests and rows that have not started, once the outcome of a run is
 * known. Tear-down still runs. Before JUnit 6 a launcher has no way to ask for that, and an engine
 * that is not named here just runs on.
 */
public final class Brake implements ClassFileTransformer {
  /** By class, the method that runs one test or container. Neither returns anything. */
  private static final Map<String, String> STARTS =
      Map.of(
          "org/junit/platform/engine/support/hierarchical/NodeTestTask",
          "execute()V",
          "org/junit/runners/BlockJUnit4ClassRunner",
          "runChild(Lorg/junit/runners/model/FrameworkMethod;Lorg/junit/runner/notification/RunNotifier;)V");

  private static final int MAJOR_VERSION = 6;

  private static volatile boolean isOn;

  Brake() {}

  public static void set(boolean on) {
    isOn = on;
  }

  static boolean isOn() {
    return isOn;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    String start = name == null ? null : STARTS.get(name);
    if (start == null) {
      return null;
    }
    boolean hasFrames = new ClassReader(original).readUnsignedShort(MAJOR_VERSION) >= Opcodes.V1_6;
    return Rewriting.of(
        original, (method, code) -> method.equals(start) ? new Guard(code, hasFrames) : code);
  }

  private static final class Guard extends MethodVisitor {
    private final boolean hasFrames;

    Guard(MethodVisitor code, boolean hasFrames) {
      super(Opcodes.ASM9, code);
      this.hasFrames = hasFrames;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      Label start = new Label();
      super.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, "isBraking", "()Z", false);
      super.visitJumpInsn(Opcodes.IFEQ, start);
      super.visitInsn(Opcodes.RETURN);
      super.visitLabel(start);
      if (hasFrames) {
        super.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
      }
      // The method's first instruction may have a frame of its own.
      super.visitInsn(Opcodes.NOP);
    }
  }
}
