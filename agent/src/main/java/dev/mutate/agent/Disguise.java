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

/**
 * Lets a search see which results depend on the date, on chance, or on the order of {@code Set.of}
 * and {@code Map.of}, which each JVM draws anew.
 */
public final class Disguise implements ClassFileTransformer {
  /** The classes through which the JDK tells the time, and those that have that order. */
  private static final List<String> READERS =
      List.of(
          "java.time.Clock",
          "java.time.Clock$SystemClock",
          "java.util.Calendar",
          "java.util.Date",
          "java.util.GregorianCalendar",
          "java.util.ImmutableCollections$Set12$1",
          "java.util.ImmutableCollections$SetN$SetNIterator",
          "java.util.ImmutableCollections$MapN$MapNIterator");

  private static volatile long shiftMillis;
  private static boolean hasDrawn;

  private Disguise() {}

  /** Moves the clock. While it is moved, the order is reversed too. */
  public static void set(long millis) {
    shiftMillis = millis;
  }

  /** Whether a random number was drawn since the last call. */
  public static boolean takeDraw() {
    boolean drawn = hasDrawn;
    hasDrawn = false;
    return drawn;
  }

  static void noteDraw() {
    hasDrawn = true;
  }

  static boolean reversed(boolean isReversed) {
    return isReversed ^ (shiftMillis != 0);
  }

  static long millis(long time) {
    return time + shiftMillis;
  }

  static long nanos(long time) {
    return time + TimeUnit.MILLISECONDS.toNanos(shiftMillis);
  }

  static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    instrumentation.addTransformer(new Disguise(), true);
    for (String name : READERS) {
      try {
        instrumentation.retransformClasses(Class.forName(name, false, null));
      } catch (ClassNotFoundException expected) {
        // In a JDK that has other classes, the checks in further JVMs must do.
      }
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
      public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        super.visitFieldInsn(opcode, owner, name, descriptor);
        if (opcode == Opcodes.GETSTATIC && name.equals("REVERSE")) {
          super.visitMethodInsn(Opcodes.INVOKESTATIC, Gateway.NAME, "reverse", "(Z)Z", false);
        }
      }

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
