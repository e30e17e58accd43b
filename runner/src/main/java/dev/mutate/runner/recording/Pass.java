package dev.mutate.runner.recording;

import dev.mutate.model.Progress;
import dev.mutate.protocol.Event;
import dev.mutate.runner.workers.Resource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What one run of the suite, or of a part of it, reported. */
final class Pass implements Consumer<Event> {
  private final Progress progress;
  private final String title;
  private final Map<String, List<Event.Measured>> stretches = new HashMap<>();
  private final Map<String, Event.Failed> failures = new LinkedHashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Set<String> unitIds = new HashSet<>();
  private final List<Event.PlannedUnit> units = new ArrayList<>();
  private final List<String> suite = new ArrayList<>();
  private final boolean comesInParts;
  private boolean isAnnounced;

  /**
   * Starts to listen.
   *
   * @param comesInParts whether several JVMs each plan and run a part
   */
  Pass(String title, boolean comesInParts, Progress progress) {
    this.comesInParts = comesInParts;
    this.title = title;
    this.progress = progress;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Planned planned) {
      units.addAll(planned.units());
      suite.addAll(planned.suite());
      planned.units().forEach(unit -> unitIds.add(unit.id()));
      if (!isAnnounced) {
        progress.phase(title, comesInParts ? 0 : units.size());
        isAnnounced = true;
      }
    } else if (event instanceof Event.Measured measured) {
      stretches.computeIfAbsent(measured.id(), id -> new ArrayList<>()).add(measured);
      if (unitIds.remove(measured.id())) {
        progress.advance(1);
      }
    } else if (event instanceof Event.Entered entered) {
      started.add(entered.id());
    } else if (event instanceof Event.Failed failed) {
      failures.putIfAbsent(failed.id(), failed);
    } else if (event instanceof Event.NotInstalled missed) {
      progress.note(
          "Warning: " + missed.className() + " ran without its mutants: " + missed.cause() + ".");
    }
  }

  boolean hasStarted(String id) {
    return started.contains(id);
  }

  /** Whether a unit ran to its end. */
  boolean hasEnded(String id) {
    return stretches.containsKey(id);
  }

  List<Event.PlannedUnit> units() {
    return units;
  }

  /** The ids of all tests and containers in the suite's order, whether they ran or not. */
  List<String> suite() {
    return suite;
  }

  Collection<Event.Failed> failures() {
    return failures.values();
  }

  Stream<Event.Measured> all() {
    return stretches.values().stream().flatMap(List::stream);
  }

  /** What is charged to a unit: its own stretch, and those of the containers around it. */
  List<Event.Measured> chargedTo(String unitId) {
    return Ids.withAncestors(unitId).stream()
        .flatMap(id -> stretches.getOrDefault(id, List.of()).stream())
        .toList();
  }

  /** Discovery, and the time between classes. */
  List<Event.Measured> outsideTests() {
    return stretches.getOrDefault("", List.of());
  }

  /** Deletes what the JVM would delete on exit. */
  void deleteDoomedFiles() {
    Resource.deleteDoomed(all().flatMap(stretch -> stretch.changed().stream()));
  }
}
