package dev.mutate.runner.suggesting;

import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Forks;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.Resource;
import dev.mutate.runner.workers.WorkerException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** One run of some test classes in a worker, with no mutant. */
final class Rehearsal {
  private static final Request.Manners NO_MANNERS = new Request.Manners(List.of(), List.of());

  private final Set<String> failed = ConcurrentHashMap.newKeySet();
  private final Queue<String> changes = new ConcurrentLinkedQueue<>();
  private volatile String running = "";
  private volatile boolean isFinished;

  private Rehearsal() {}

  /** Runs them, for no longer than the limit. */
  static Rehearsal of(
      Workshop shop, ProjectModule module, List<String> classes, Archive archive, Duration limit)
      throws IOException, InterruptedException {
    Rehearsal rehearsal = new Rehearsal();
    Request.Run run =
        new Request.Run(
            new Request.Selection(classes, List.of(), List.of()),
            List.of(),
            Request.Loader.WARM,
            Request.Watch.EVERYTHING,
            Request.StepLimit.NONE,
            NO_MANNERS);
    JvmCommand command =
        new JvmCommand(
            shop.jdk(),
            module,
            TestClassPath.of(module, shop.jdk(), shop.scratch()),
            1,
            shop.scratch());
    try (Pool pool =
        new Pool(
            command, archive, new Forks(classes, module.task().classesPerJvm()), shop.settings())) {
      Order order = new Order(run, (id, isNew) -> Duration.ZERO, false, rehearsal::accept);
      Crew.within(limit, () -> pool.jobs().get(0).run(order));
    } catch (TimeoutException late) {
      rehearsal.isFinished = false;
    } catch (WorkerException failure) {
      throw new BadInputException(failure.getMessage() + "\nDo 'mutate run' again.", failure);
    }
    Resource.deleteDoomed(rehearsal.changes.stream());
    return rehearsal;
  }

  private void accept(Event event) {
    if (event instanceof Event.Failed failure) {
      failed.add(failure.name());
    } else if (event instanceof Event.Entered entered) {
      running = entered.name();
    } else if (event instanceof Event.Measured stretch) {
      changes.addAll(stretch.changed());
    } else if (event instanceof Event.Finished) {
      isFinished = true;
    }
  }

  boolean isFinished() {
    return isFinished;
  }

  /** Whether a test or its class failed, or never ended. */
  boolean blames(String test) {
    return Stream.of(test, test.substring(0, test.indexOf('#')))
        .anyMatch(name -> failed.contains(name) || (!isFinished && running.equals(name)));
  }
}
