package dev.mutate.runner.workers;

import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * A run of tests, and how the coordinator attends to it.
 *
 * @param endsAtFailure whether the worker is ended as soon as the outcome is known
 * @param observer sees every event
 */
public record Order(
    Request.Run run, Patience patience, boolean endsAtFailure, Consumer<Event> observer) {

  /** How long a unit or container may take; zero for no limit. */
  @FunctionalInterface
  public interface Patience {
    /**
     * Gives the limit.
     *
     * @param isNew whether this worker runs it for the first time
     */
    Duration with(String id, boolean isNew);
  }
}
