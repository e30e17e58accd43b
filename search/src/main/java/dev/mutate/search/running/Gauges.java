package dev.mutate.search.running;

import dev.mutate.agent.Operations;
import org.jspecify.annotations.Nullable;

/**
 * What the woven classes of a search call. It has the methods of the agent's probes, but also
 * measures how near each mutant came to making a difference.
 */
public final class Gauges {
  /** For no mutant. */
  public static final int ORIGINAL = -1;

  private static Readings readings = new Readings(0);
  private static int mutant = ORIGINAL;
  private static long stepsLeft;
  private static int initializers;

  /** What the last comparison of longs or fractions gave, before the jump sees only its sign. */
  private static double compared = Double.NaN;

  private Gauges() {}

  static void start(Readings into, int on, long steps) {
    readings = into;
    mutant = on;
    stepsLeft = steps;
    initializers = 0;
  }

  /** Whether the steps ran out. The code may have caught the error. */
  static boolean overran() {
    return stepsLeft < 0;
  }

  private static boolean note(int probe, boolean infected, double difference) {
    if (mutant == ORIGINAL) {
      readings.note(probe, infected, difference);
    }
    return probe == mutant;
  }

  public static boolean reach(int probe) {
    return note(probe, true, 0);
  }

  public static boolean operate(int a, int b, int original, int mutated, int probe) {
    boolean isSign = b == 0 && a == Math.signum(compared);
    return note(
        probe, Operations.differ(a, b, original, mutated), isSign ? compared : (double) a - b);
  }

  public static boolean operate(long a, long b, int original, int mutated, int probe) {
    return note(probe, Operations.differ(a, b, original, mutated), 0);
  }

  public static boolean operate(float a, float b, int original, int mutated, int probe) {
    return note(probe, Operations.differ(a, b, original, mutated), 0);
  }

  public static boolean operate(double a, double b, int original, int mutated, int probe) {
    return note(probe, Operations.differ(a, b, original, mutated), 0);
  }

  public static boolean operate(
      @Nullable Object a, @Nullable Object b, int original, int mutated, int probe) {
    return note(probe, Operations.differ(a == b, original, mutated), a == b ? 0 : 1);
  }

  public static boolean either(int value, int first, int second, int probe) {
    return note(probe, value == first || value == second, (double) value - first);
  }

  public static boolean select(int value, int key, int probe) {
    return note(probe, value == key, (double) value - key) && value == key;
  }

  public static boolean replace(int value, int constant, int probe) {
    return note(probe, value != constant, Integer.compare(value, constant));
  }

  public static boolean replace(long value, long constant, int probe) {
    return note(probe, value != constant, Long.compare(value, constant));
  }

  public static boolean replace(float value, float constant, int probe) {
    return replace(Float.floatToRawIntBits(value), Float.floatToRawIntBits(constant), probe);
  }

  public static boolean replace(double value, double constant, int probe) {
    return replace(Double.doubleToRawLongBits(value), Double.doubleToRawLongBits(constant), probe);
  }

  public static boolean replace(@Nullable Object value, @Nullable Object constant, int probe) {
    return note(probe, value != constant, value == constant ? 0 : 1);
  }

  /** In place of {@code lcmp}. */
  public static int compare(long a, long b) {
    compared = (double) a - (double) b;
    return Long.compare(a, b);
  }

  /** In place of {@code dcmpl} and {@code dcmpg}, which differ in what they give for NaN. */
  public static int compare(double a, double b, int unordered) {
    compared = a - b;
    return a < b ? -1 : a > b ? 1 : a == b ? 0 : unordered;
  }

  public static int compare(float a, float b, int unordered) {
    return compare((double) a, (double) b, unordered);
  }

  public static void enter(int probe) {
    compared = Double.NaN;
    note(probe, true, 0);
    step();
  }

  public static void startInitializer(int probe) {
    initializers++;
  }

  public static void endInitializer(int probe) {
    initializers--;
  }

  /** An initializer that is stopped would leave its class unusable. */
  public static void step() {
    if (initializers == 0 && --stepsLeft < 0) {
      throw new Overrun();
    }
  }

  private static final class Overrun extends Error {
    private static final long serialVersionUID = 1L;

    Overrun() {
      super("The call takes too many steps for a test", null, false, false);
    }
  }
}
