package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.stream.IntStream;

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

  static IntStream slots(Event.Measured stretch) {
    return IntStream.range(0, stretch.hits().length / 2).map(pair -> stretch.hits()[2 * pair]);
  }

  public static int probe(int slot) {
    return slot / 2;
  }

  public static boolean isInfection(int slot) {
    return slot % 2 == 1;
  }

  /** The same slot of another probe. */
  static int slotLike(int slot, int probe) {
    return isInfection(slot) ? infectionSlot(probe) : reachSlot(probe);
  }

  static int reachSlot(int probe) {
    return 2 * probe;
  }

  static int infectionSlot(int probe) {
    return 2 * probe + 1;
  }
}
