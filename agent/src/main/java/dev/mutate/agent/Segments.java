package dev.mutate.agent;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts what the tests do into segments, so that the work of each static initializer is known apart
 * from that of the test which happened to start it.
 */
public final class Segments {
  /** In place of an initializer's probe. */
  public static final int NO_INITIALIZER = -1;

  private static final List<Integer> OPEN = new ArrayList<>();
  private static final List<Segment> DONE = new ArrayList<>();

  /**
   * What was done between two cuts.
   *
   * @param initializer the probe of the innermost static initializer that was running
   * @param hits as {@link Switchboard#takeHits} gives them
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Segment(int initializer, int[] hits, Touches touches) {}

  private Segments() {}

  static synchronized void startInitializer(int probe) {
    cut();
    OPEN.add(probe);
  }

  static synchronized void endInitializer(int probe) {
    cut();
    OPEN.remove(Integer.valueOf(probe));
  }

  /** The segments since the last {@link #take}, up to now. */
  public static synchronized List<Segment> peek() {
    cut();
    return List.copyOf(DONE);
  }

  /** The same, and starts anew. The last segment belongs to no initializer. */
  public static synchronized List<Segment> take() {
    if (!OPEN.isEmpty()) {
      // An initializer that threw never ended.
      cut();
      OPEN.clear();
    }
    List<Segment> segments = peek();
    DONE.clear();
    return segments;
  }

  private static void cut() {
    int initializer = OPEN.isEmpty() ? NO_INITIALIZER : OPEN.get(OPEN.size() - 1);
    DONE.add(new Segment(initializer, Switchboard.takeHits(), Touches.take()));
  }
}
