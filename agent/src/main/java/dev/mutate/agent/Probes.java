package dev.mutate.agent;

import java.io.File;
import org.jspecify.annotations.Nullable;

/**
 * What woven code calls. Each method that returns a boolean says whether its mutant is on. The
 * usual answer, for a mutant that is off and not watched, costs one array read, as long as the
 * method is short enough for the quick JIT compiler to inline: about 30 bytes.
 */
public final class Probes {
  private Probes() {}

  /** At a mutant that is taken to be infected whenever it is reached. */
  public static boolean reach(int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, true);
  }

  /** At a mutant that applies another opcode to the same operands. */
  public static boolean operate(int a, int b, int original, int mutated, int probe) {
    return Switchboard.isLive(probe) && note(a, b, original, mutated, probe);
  }

  public static boolean operate(long a, long b, int original, int mutated, int probe) {
    return Switchboard.isLive(probe) && note(a, b, original, mutated, probe);
  }

  public static boolean operate(float a, float b, int original, int mutated, int probe) {
    return Switchboard.isLive(probe) && note(a, b, original, mutated, probe);
  }

  public static boolean operate(double a, double b, int original, int mutated, int probe) {
    return Switchboard.isLive(probe) && note(a, b, original, mutated, probe);
  }

  public static boolean operate(
      @Nullable Object a, @Nullable Object b, int original, int mutated, int probe) {
    return Switchboard.isLive(probe)
        && Switchboard.note(probe, Operations.differ(a == b, original, mutated));
  }

  private static boolean note(int a, int b, int original, int mutated, int probe) {
    return Switchboard.isSated(probe)
        ? Switchboard.isOn(probe)
        : Switchboard.note(probe, Operations.differ(a, b, original, mutated));
  }

  private static boolean note(long a, long b, int original, int mutated, int probe) {
    return Switchboard.isSated(probe)
        ? Switchboard.isOn(probe)
        : Switchboard.note(probe, Operations.differ(a, b, original, mutated));
  }

  private static boolean note(float a, float b, int original, int mutated, int probe) {
    return Switchboard.isSated(probe)
        ? Switchboard.isOn(probe)
        : Switchboard.note(probe, Operations.differ(a, b, original, mutated));
  }

  private static boolean note(double a, double b, int original, int mutated, int probe) {
    return Switchboard.isSated(probe)
        ? Switchboard.isOn(probe)
        : Switchboard.note(probe, Operations.differ(a, b, original, mutated));
  }

  /** At a mutant that makes a difference for two values only. */
  public static boolean either(int value, int first, int second, int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, value == first || value == second);
  }

  /** At a mutant of one case of a switch. For other values, it answers as if it were off. */
  public static boolean select(int value, int key, int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, value == key) && value == key;
  }

  /** At a mutant that makes no difference when a value is a certain constant. */
  public static boolean replace(int value, int constant, int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, value != constant);
  }

  public static boolean replace(long value, long constant, int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, value != constant);
  }

  public static boolean replace(float value, float constant, int probe) {
    return replace(Float.floatToRawIntBits(value), Float.floatToRawIntBits(constant), probe);
  }

  public static boolean replace(double value, double constant, int probe) {
    return replace(Double.doubleToRawLongBits(value), Double.doubleToRawLongBits(constant), probe);
  }

  /**
   * Compares by identity: {@code equals} would run the user's code, and {@code ==} can tell more.
   */
  public static boolean replace(@Nullable Object value, @Nullable Object constant, int probe) {
    return Switchboard.isLive(probe) && Switchboard.note(probe, value != constant);
  }

  /** At the start of a method. This is always counted, since every verdict depends on it. */
  public static void enter(int probe) {
    Steps.take();
    Switchboard.count(probe);
  }

  /** In a static initializer, after {@link #enter}. */
  public static void startInitializer(int probe) {
    Segments.startInitializer(probe);
  }

  /** Before a static initializer returns. */
  public static void endInitializer(int probe) {
    Segments.endInitializer(probe);
  }

  /** Before an array is made whose length is computed. */
  public static void allocate(int length) {
    Steps.allocate(length);
  }

  /** At a jump back in a loop. */
  public static void step() {
    Steps.take();
  }

  /**
   * In the JDK, where a file is opened or changed.
   *
   * @param mode true for a change, or the mode or options that the file is opened with
   */
  public static void touchFile(@Nullable Object file, @Nullable Object mode) {
    Fence.checkFile(file, mode);
    Touches.noteFile(file, mode);
  }

  /** In the JDK, where a file is to be deleted on exit. */
  public static void doomFile(File file) {
    Fence.checkFile(file, true);
    Touches.noteDoom(file);
  }

  /** In the JDK, where a folder is made unless it is there. */
  public static void makeFolder(@Nullable Object folder) {
    Fence.checkFile(folder, true);
    Touches.noteNewFolder(folder);
  }

  /** In the JDK, where a folder is listed. */
  public static void listFolder(@Nullable Object folder) {
    Touches.noteListing(folder);
  }

  /** In the JDK, where a resource is looked for. */
  public static void findResource(@Nullable String name) {
    Touches.noteResource(name);
  }

  /** In the JDK, where a class is found to be absent. */
  public static void missClass(@Nullable String name) {
    Touches.noteResource(name == null ? null : name.replace('.', '/').concat(".class"));
  }

  /** In the JDK, where an environment variable is read, or with null, all of them. */
  public static void readVariable(@Nullable String name) {
    Touches.noteVariable(name);
  }

  /** In the JDK, where a class is asked for its members or annotations. */
  public static void reflect(Class<?> type) {
    Touches.noteReflection(type);
  }

  /** In the JDK, where a socket is bound. */
  public static void bindPort(int port) {
    Touches.notePort(port);
  }

  /** In the JDK of a search, before something that {@link Fence} may forbid. */
  public static void attempt(String kind) {
    Fence.check(kind);
  }

  /** In a search, where the clock has been read in milliseconds. */
  public static long shiftMillis(long time) {
    return Disguise.millis(time);
  }

  /** Likewise in nanoseconds. */
  public static long shiftNanos(long time) {
    return Disguise.nanos(time);
  }

  /** In a search, where an immutable set or map asks which way to iterate. */
  public static boolean reverse(boolean isReversed) {
    return Disguise.reversed(isReversed);
  }

  /** In a search, where a random number is drawn. */
  public static void draw() {
    Disguise.noteDraw();
  }

  /** At a point whose values a hint may show. */
  public static void see(@Nullable Object[] values, int point) {
    Sightings.note(values, point);
  }

  /** At a comparison of two numbers, characters or booleans that a hint may show. */
  public static void seeNumbers(Object[] pair, int point) {
    Sightings.noteNumbers(pair, point);
  }

  /** At a comparison of two references that a hint may show. */
  public static void seeReferences(@Nullable Object[] pair, int point) {
    Sightings.noteReferences(pair, point);
  }

  /** In JUnit, before it searches something by reflection. */
  public static @Nullable Object recall(@Nullable Object[] question) {
    return JUnitMemo.recall(question);
  }

  /** In JUnit, after that search. */
  public static void remember(Object answer, @Nullable Object[] question) {
    JUnitMemo.remember(answer, question);
  }

  /** In JUnit, before it starts a test or container. */
  public static boolean isBraking() {
    return Brake.isOn();
  }
}
