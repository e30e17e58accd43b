package dev.mutate.worker;

import dev.mutate.agent.Steps;
import dev.mutate.agent.Switchboard;
import dev.mutate.agent.Touches;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import java.util.ArrayList;
import java.util.List;

/** Cuts a run into stretches, reports what each did, and gives each its step budget. */
final class Meter {
  private final Request.Run run;
  private final Coordinator coordinator;
  private JdkState jdk = JdkState.now();
  private long start = System.nanoTime();

  Meter(Request.Run run, Coordinator coordinator) {
    this.run = run;
    this.coordinator = coordinator;
    if (run.watch() != Request.Watch.NOTHING) {
      Switchboard.takeHits();
    }
    Steps.grant(run.steps().budget(), run.steps().overtime());
  }

  /**
   * Ends a stretch, and charges it, whatever its threads, to a unit or container.
   *
   * @return whether it hit a watched probe
   */
  boolean charge(String id) {
    coordinator.reportOverrun();
    long steps = Steps.grant(run.steps().budget(), run.steps().overtime());
    if (run.watch() == Request.Watch.NOTHING) {
      return false;
    }
    long nanos = System.nanoTime() - start;
    int[] hits = Switchboard.takeHits();
    List<String> read = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    Touches.take().forEach((name, isChanged) -> (isChanged ? changed : read).add(name));
    if (run.watch() == Request.Watch.EVERYTHING) {
      JdkState before = jdk;
      jdk = JdkState.now();
      coordinator.send(
          new Event.Measured(id, nanos, steps, hits, read, changed, jdk.changesSince(before)));
    } else if (hits.length > 0) {
      coordinator.send(new Event.Measured(id, nanos, steps, hits, read, changed, List.of()));
    }
    start = System.nanoTime();
    return hits.length > 0;
  }
}
