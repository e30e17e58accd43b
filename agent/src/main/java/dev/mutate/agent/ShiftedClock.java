package dev.mutate.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Lets a search move the JDK's clock, to see which results depend on the date. */
public final class ShiftedClock implements ClassFileTransformer {
  /** The classes through which the JDK tells the time. */
  private static final List<String> READERS =
      List.of(
          "java.time.Clock",
          "java.time.Clock$SystemClock",
          "java.util.Calendar",
          "java.util.Date",
          "java.util.GregorianCalendar");

  private static volatile long shiftMillis;

  private ShiftedClock() {}

  public static void set(long millis) {
    shiftMillis = millis;
  }

  static long millis(long time) {
    return time + shiftMillis;
  }

  static long nanos(long time) {
    return time + TimeUnit.MILLISECONDS.toNanos(shiftMillis);
  }

  static void install(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    instrumentation.addTransformer(new ShiftedClock(), true);
    for (String name : READERS) {
      instrumentation.retransformClasses(Class.forName(name, false, null));
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    return redefined != null && READERS.contains(redefined.getName())
        ? Rewriting.of(original, (method, code) -> shifting(code))
        : null;
  }

  private static MethodVisitor shifting(MethodVisitor code) {
    return new MethodVisitor(Opcodes.ASM9, code) {
      @Override
      public void visitMethodInsn(
          int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        boolean isMillis = name.equals("currentTimeMillis");
        if (isMillis || name.equals("getNanoTimeAdjustment")) {
          String probe = isMillis ? "shiftMillis" : "shiftNanos";
          super.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, probe, "(J)J", false);
        }
      }
    };
  }
}
