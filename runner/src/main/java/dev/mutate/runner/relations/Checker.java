package dev.mutate.runner.relations;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Progress;
import dev.mutate.model.RelationCheck;
import dev.mutate.model.Settings;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.RelationIds;
import dev.mutate.protocol.Request;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Outcome;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks one module's relations in a worker, without mutants. */
public final class Checker {

  private final List<String> classes;
  private final Settings settings;
  private final Progress progress;
  private final Map<String, String> names = new LinkedHashMap<>();
  private final Map<String, RelationCheck> checks = new HashMap<>();

  /**
   * Starts nothing yet.
   *
   * @param classes the test classes and the ids of plugins
   */
  public Checker(List<String> classes, Settings settings, Progress progress) {
    this.classes = classes;
    this.settings = settings;
    this.progress = progress;
  }

  /** After a relation that hangs or ends the JVM, a new worker goes on with the rest. */
  public List<RelationCheck> check(Job job) throws InterruptedException {
    int before;
    do {
      before = checks.size();
      job.retire();
      Outcome outcome = job.run(new Order(request(), this::patience, true, this::accept));
      if (names.containsKey(outcome.id())) {
        checks.computeIfAbsent(outcome.id(), id -> broken(outcome));
      } else if (!outcome.passed()) {
        throw new BadInputException(
            RelationIds.isPlugin(outcome.id()) && outcome.kind() == Outcome.Kind.FAILED
                ? outcome.message()
                : "Cannot load the relations"
                    + (outcome.name().isEmpty() ? "" : " of " + outcome.name())
                    + ": "
                    + outcome.message()
                    + ". Check --classpath, and their output in "
                    + job.logFile()
                    + ".");
      }
    } while (checks.size() > before && checks.size() < names.size());
    return names.keySet().stream().filter(checks::containsKey).map(checks::get).toList();
  }

  private RelationCheck broken(Outcome outcome) {
    String advice =
        outcome.isTimeout()
            ? ". If it is only slow, give it fewer tries or a longer --timeout"
            : "";
    return new RelationCheck(
        outcome.name(), RelationCheck.Status.BROKEN, outcome.message() + advice, List.of());
  }

  private Request.Run request() {
    return new Request.Run(
        new Request.Selection(classes, List.of(), List.copyOf(checks.keySet())),
        List.of(),
        Request.Loader.WARM,
        Request.Watch.EVERYTHING,
        Request.Limits.NONE,
        Request.Manners.NONE);
  }

  private Duration patience(String id, boolean isNew) {
    return names.containsKey(id) ? settings.relationLimit() : Duration.ZERO;
  }

  private void accept(Event event) {
    if (event instanceof Event.Planned planned && names.isEmpty()) {
      planned.units().stream()
          .filter(unit -> !RelationIds.isPlugin(unit.id()))
          .forEach(unit -> names.put(unit.id(), unit.name()));
      progress.phase("Checking relations", names.size());
    } else if (event instanceof Event.Checked checked) {
      List<String> lines = checked.lines();
      checks.put(
          checked.id(),
          new RelationCheck(
              requireNonNull(names.get(checked.id())),
              RelationCheck.Status.valueOf(checked.status()),
              lines.get(0),
              lines.subList(1, lines.size())));
      progress.advance(1);
    }
  }
}
