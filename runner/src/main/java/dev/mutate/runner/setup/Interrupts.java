package dev.mutate.runner.setup;

import java.util.concurrent.CancellationException;

/** Reading, weaving and unpacking never block, so they have to look for Ctrl-C themselves. */
public final class Interrupts {
  private Interrupts() {}

  /** Leaves the interrupt flag set. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
