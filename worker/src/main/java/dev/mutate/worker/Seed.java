package dev.mutate.worker;

/** The run's seed. It is apart from {@link FixedSeed}, which loads only where jqwik is present. */
final class Seed {
  private static volatile long value;

  private Seed() {}

  static void set(long seed) {
    value = seed;
  }

  static long get() {
    return value;
  }
}
