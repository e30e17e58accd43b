package dev.mutate.report;

import dev.mutate.model.Progress;
import java.io.PrintStream;

/** Chooses how a run shows its progress. */
public final class TerminalProgress {
  private TerminalProgress() {}

  /** A bar on a terminal; elsewhere plain lines, and the bar's library is never loaded. */
  public static Progress open(PrintStream err, boolean isTerminal) {
    return isTerminal ? new BarProgress(err) : new LineProgress(err, System::nanoTime);
  }
}
