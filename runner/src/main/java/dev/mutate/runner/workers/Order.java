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

  /**
   * The order for one JVM's part of the tests.
   *
   * @param isLast whether the end of this part is the end of the run
   */
  Order part(Request.Selection tests, boolean isLast) {
    return new Order(
        new Request.Run(
            tests, run.mutants(), run.loader(), run.watch(), run.limits(), run.manners()),
        patience,
        endsAtFailure,
        event -> {
          if (isLast || !(event instanceof Event.Finished)) {
            observer.accept(event);
          }
        });
  }

  /** The order for a JVM that has just started, and so has no short-lived loader yet. */
  Order inNewJvm() {
    Request.Loader loader =
        run.loader() == Request.Loader.SCRATCH ? Request.Loader.NEW_SCRATCH : run.loader();
    return new Order(
        new Request.Run(
            run.tests(), run.mutants(), loader, run.watch(), run.limits(), run.manners()),
        patience,
        endsAtFailure,
        observer);
  }

  Order unobserved() {
    return new Order(run, patience, endsAtFailure, event -> {});
  }

  boolean isRecording() {
    return run.watch() == Request.Watch.EVERYTHING;
  }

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
