package dev.mutate.worker;

import dev.mutate.agent.Segments;
import dev.mutate.agent.Sightings;
import dev.mutate.agent.Steps;
import dev.mutate.agent.Switchboard;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Cuts a run into stretches, reports what each did, and gives each its allowance. */
final class Meter {
  private final Request.Run run;
  private final Coordinator coordinator;
  private final boolean isRecording;
  private final Map<String, Request.Allowance> allowances = new HashMap<>();
  private JdkState jdk = JdkState.now();
  private long start = System.nanoTime();

  Meter(Request.Run run, Coordinator coordinator) {
    this.run = run;
    this.coordinator = coordinator;
    isRecording = run.watch() == Request.Watch.EVERYTHING;
    run.limits().units().forEach(each -> allowances.put(each.id(), each));
    send(measure(Segments.take().stream().filter(Meter::isOfInitializer).toList(), "", false));
    grant(run.limits().other());
  }

  /** Says whose stretch has just begun. */
  void start(String id) {
    grant(allowances.getOrDefault(id, run.limits().other()));
  }

  /** Returns the steps taken from the last allowance. */
  private long grant(Request.Allowance allowance) {
    coordinator.allowStuck(allowance.stuckMillis());
    return Steps.grant(allowance.steps(), run.limits().overtime());
  }

  /** What has been done since the last stretch ended. Any thread may ask. */
  static Event.SoFar soFar(boolean isBlocked) {
    return new Event.SoFar(measure(Segments.peek(), "", false), isBlocked);
  }

  /**
   * Ends a stretch, and charges it, whatever its threads, to a unit or container.
   *
   * @return whether it hit a probe whose place in the suite matters to the coordinator
   */
  boolean charge(String id) {
    coordinator.reportOverrun();
    long steps = grant(run.limits().other());
    long nanos = System.nanoTime() - start;
    List<Segments.Segment> segments = Segments.take();
    boolean isControl = !isRecording && run.mutants().isEmpty();
    send(
        measure(
            segments.stream().filter(each -> !isControl || isOfInitializer(each)).toList(),
            id,
            isRecording));
    List<String> changes =
        isRecording || run.watch() == Request.Watch.MUTANTS_THAT_ARE_ON ? jdkChanges() : List.of();
    if (isRecording || !changes.isEmpty()) {
      coordinator.send(
          new Event.Measured(
              id,
              Segments.NO_INITIALIZER,
              nanos,
              steps,
              new int[0],
              List.of(),
              List.of(),
              changes));
    }
    if (run.watch() == Request.Watch.VALUES) {
      coordinator.send(new Event.Seen(id, Sightings.take().stream().map(Meter::sample).toList()));
    }
    start = System.nanoTime();
    return run.watch() != Request.Watch.METHODS && segments.stream().anyMatch(this::matters);
  }

  private List<String> jdkChanges() {
    JdkState before = jdk;
    jdk = JdkState.now();
    return jdk.changesSince(before);
  }

  private static Event.Sample sample(Sightings.Sample taken) {
    return new Event.Sample(
        taken.point(), taken.shape(), Double.doubleToLongBits(taken.distance()), taken.values());
  }

  private boolean matters(Segments.Segment segment) {
    int[] hits = segment.hits();
    return IntStream.range(0, hits.length / 2)
        .anyMatch(pair -> isRecording || Switchboard.isOn(hits[2 * pair] / 2));
  }

  private static boolean isOfInitializer(Segments.Segment segment) {
    return segment.initializer() != Segments.NO_INITIALIZER;
  }

  private static List<Event.Measured> measure(
      List<Segments.Segment> segments, String id, boolean withChanges) {
    List<Event.Measured> parts = new ArrayList<>();
    for (Segments.Segment segment : segments) {
      List<String> read = segment.touches().read();
      List<String> changed = withChanges ? segment.touches().changed() : List.of();
      if (isOfInitializer(segment) || segment.hits().length + read.size() + changed.size() > 0) {
        parts.add(
            new Event.Measured(
                id, segment.initializer(), 0, 0, segment.hits(), read, changed, List.of()));
      }
    }
    return parts;
  }

  private void send(List<Event.Measured> parts) {
    parts.forEach(coordinator::send);
  }
}
