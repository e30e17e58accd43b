package dev.mutate.model;

import java.time.Duration;

/** Where a run says how far it is. Any thread may call it. */
public interface Progress extends AutoCloseable {
  /**
   * Ends the current phase and starts another.
   *
   * @param name such as {@code Judging mutants}
   * @param steps how many steps it has, or 0 if that is unknown
   */
  void phase(String name, int steps);

  /** Counts finished steps of the current phase. */
  void advance(int steps);

  /** Likewise where the steps are too unlike for their pace to tell how much time is left. */
  void advance(int steps, Duration left);

  /** Shows one line that stays. */
  void note(String message);

  /** Ends the current phase. */
  @Override
  void close();
}
