package dev.mutate.runner.suggesting;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.recording.Ids;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Forks;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.Resource;
import dev.mutate.runner.workers.WorkerException;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One run of some tests in a worker, with no mutant. */
final class Rehearsal {

  private final Queue<Event.Failed> failed = new ConcurrentLinkedQueue<>();
  private final Deque<Event.Entered> entered = new ConcurrentLinkedDeque<>();
  private final Queue<String> changes = new ConcurrentLinkedQueue<>();
  private final AtomicInteger partsLeft;

  private Rehearsal(int parts) {
    partsLeft = new AtomicInteger(parts);
  }

  /** Runs test classes, for no longer than the limit. */
  static Rehearsal ofClasses(
      Workshop shop, ProjectModule module, List<String> classes, Archive archive, Duration limit)
      throws IOException, InterruptedException {
    return of(
        shop,
        module,
        List.of(new Request.Selection(classes, List.of(), List.of())),
        archive,
        limit);
  }

  /** Runs some tests by their ids, and then others in the same JVM. */
  static Rehearsal inTurn(
      Workshop shop, ProjectModule module, List<String> first, List<String> then, Duration limit)
      throws IOException, InterruptedException {
    List<Request.Selection> parts =
        Stream.of(first, then)
            .map(ids -> new Request.Selection(List.of(), ids, List.of()))
            .toList();
    return of(shop, module, parts, Archive.empty(shop.scratch()), limit);
  }

  private static Rehearsal of(
      Workshop shop,
      ProjectModule module,
      List<Request.Selection> parts,
      Archive archive,
      Duration limit)
      throws IOException, InterruptedException {
    Rehearsal rehearsal = new Rehearsal(parts.size());
    JvmCommand command =
        new JvmCommand(
            shop.jdk(),
            module,
            TestClassPath.of(module, shop.jdk(), shop.scratch()),
            1,
            shop.scratch());
    Forks forks = new Forks(parts.get(0).classes(), module.task().classesPerJvm());
    try (Pool pool = new Pool(command, archive, forks, shop.settings())) {
      Crew.within(
          limit,
          () -> {
            rehearsal.run(parts, pool.jobs().get(0));
            return rehearsal;
          });
    } catch (TimeoutException expected) {
      // It is not finished.
    } catch (WorkerException failure) {
      throw new BadInputException(failure.getMessage() + "\nDo 'mutate run' again.", failure);
    }
    Resource.deleteDoomed(rehearsal.changes.stream());
    return rehearsal;
  }

  private void run(List<Request.Selection> parts, Job job) throws InterruptedException {
    for (int at = 0; at < parts.size() && partsLeft.get() == parts.size() - at; at++) {
      Request.Run run =
          new Request.Run(
              parts.get(at),
              List.of(),
              Request.Loader.WARM,
              Request.Watch.EVERYTHING,
              Request.Limits.NONE,
              Request.Manners.NONE);
      job.run(new Order(run, (id, isNew) -> Duration.ZERO, false, this::accept));
    }
  }

  private void accept(Event event) {
    if (event instanceof Event.Failed failure) {
      failed.add(failure);
    } else if (event instanceof Event.Entered test) {
      entered.add(test);
    } else if (event instanceof Event.Measured stretch) {
      changes.addAll(stretch.changed());
    } else if (event instanceof Event.Finished) {
      partsLeft.decrementAndGet();
    }
  }

  boolean isFinished() {
    return partsLeft.get() == 0;
  }

  /** By their ids and in their order, the names of the units that were started. */
  Map<String, String> started() {
    Map<String, String> tests = new LinkedHashMap<>();
    for (Event.Entered each : entered) {
      tests.put(each.id(), each.name());
      Ids.withAncestors(each.id()).stream()
          .filter(id -> !id.equals(each.id()))
          .forEach(tests::remove);
    }
    return tests;
  }

  /** The ids of those that passed. */
  List<String> passed() {
    return started().keySet().stream().filter(id -> !blames(id)).toList();
  }

  /** Whether a unit, a part of it or its class failed, or never ended. */
  boolean blames(String id) {
    return faults().keySet().stream()
        .anyMatch(
            fault ->
                Ids.withAncestors(id).contains(fault) || Ids.withAncestors(fault).contains(id));
  }

  /** By their ids, the names of the tests and classes that failed or never ended. */
  Map<String, String> faults() {
    Map<String, String> faults = new HashMap<>();
    failed.forEach(each -> faults.put(each.id(), each.name()));
    Stream.ofNullable(isFinished() ? null : entered.peekLast())
        .forEach(last -> faults.put(last.id(), last.name()));
    return faults;
  }
}
