package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;

/** Reads a stretch's hits. A probe has two slots: an even one for reach alone, then infection. */
public final class Hits {
  private Hits() {}

  /** Takes one slot and its count. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int slot, long count);
  }

  public static void forEach(Event.Measured stretch, Visitor visitor) {
    int[] hits = stretch.hits();
    for (int i = 0; i < hits.length; i += 2) {
      visitor.visit(hits[i], Integer.toUnsignedLong(hits[i + 1]));
    }
  }

  public static int probe(int slot) {
    return slot / 2;
  }

  public static boolean isInfection(int slot) {
    return slot % 2 == 1;
  }

  static int reachSlot(int probe) {
    return 2 * probe;
  }

  static int infectionSlot(int probe) {
    return 2 * probe + 1;
  }
}
