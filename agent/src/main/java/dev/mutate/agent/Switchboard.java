package dev.mutate.agent;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which mutants are on, and how often each method and each watched mutant was hit. The state is one
 * for all threads, since a test's work may run on a thread that another test started. Counts take
 * no lock: a race can lose one hit among several, but never the fact that there was one.
 */
public final class Switchboard {
  private static final byte OFF = 0;
  private static final byte WATCHED = 1;
  private static final byte ON = 2;

  /** After this many infections in one stretch, a probe on an operation stops counting. */
  private static final int PLENTY = 1 << 20;

  private static final int[] ZEROS = new int[4096];

  private static final int PROBES = Integer.getInteger("mutate.probes");

  /** Final, like the counts, so that compiled probes know where the array is and how long. */
  private static final byte[] STATES = new byte[PROBES];

  /** Two for each probe: hits without infection, then hits with it. */
  private static final int[] COUNTS = new int[2 * PROBES];

  private Switchboard() {}

  /** Turns on these mutants and no others. They are watched; so is every probe if asked. */
  public static void set(int[] mutants, boolean watchAll) {
    Arrays.fill(STATES, watchAll ? WATCHED : OFF);
    for (int mutant : mutants) {
      STATES[mutant] = ON;
    }
  }

  /** Turns every mutant off, and watches nothing. */
  public static void clear() {
    Arrays.fill(STATES, OFF);
  }

  /**
   * The hits since the last call, in rising order, as pairs of a slot and its count. A probe's slot
   * is twice its number, plus one for hits with infection.
   */
  public static int[] takeHits() {
    IntStream.Builder hits = IntStream.builder();
    int slot = 0;
    while (slot < COUNTS.length) {
      int length = Math.min(ZEROS.length, COUNTS.length - slot);
      int offset = Arrays.mismatch(COUNTS, slot, slot + length, ZEROS, 0, length);
      if (offset < 0) {
        slot += length;
      } else {
        slot += offset;
        hits.add(slot).add(COUNTS[slot]);
        COUNTS[slot++] = 0;
      }
    }
    return hits.build().toArray();
  }

  public static boolean isOn(int probe) {
    return STATES[probe] == ON;
  }

  static boolean isLive(int probe) {
    return STATES[probe] != OFF;
  }

  /** Whether a probe is in so hot a loop that further hits would tell nothing new. */
  static boolean isSated(int probe) {
    return COUNTS[2 * probe + 1] >= PLENTY;
  }

  static void count(int probe) {
    COUNTS[2 * probe + 1]++;
  }

  static boolean note(int probe, boolean infected) {
    COUNTS[2 * probe + (infected ? 1 : 0)]++;
    return isOn(probe);
  }
}
