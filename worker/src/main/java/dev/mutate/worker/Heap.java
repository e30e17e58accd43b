package dev.mutate.worker;

/**
 * Gives back the memory that a hungry test took. A long-lived worker waits while its job runs a
 * fresh one, and a job's share of the machine has room for only one full heap.
 */
final class Heap {
  private static final long WORTH_A_COLLECTION = 1L << 30;

  private long settled = Runtime.getRuntime().totalMemory();

  /** What stays after a collection is in use, so only further growth calls for another. */
  void shrinkIfGrown() {
    if (Runtime.getRuntime().totalMemory() - settled > WORTH_A_COLLECTION) {
      System.gc();
      settled = Runtime.getRuntime().totalMemory();
    }
  }
}
