package dev.mutate.runner.workers;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Settings;
import dev.mutate.model.TestFilter;
import dev.mutate.protocol.Channel;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.Request;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.TestClassPath;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** A module's workers, and the turns that they take. Closing it ends them all. */
public final class Pool implements AutoCloseable {
  private final JvmCommand command;
  private final Archive archive;
  private final Forks forks;
  private final Path leftovers;
  private final Path timesFile;
  private final Timesheet times = new Timesheet();
  private final Request.Setup setup;
  private final List<Job> jobs = new ArrayList<>();
  private final List<Log> logs = new ArrayList<>();
  private final Set<Process> processes = ConcurrentHashMap.newKeySet();
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
  private volatile Map<String, Guard> guards = Map.of();
  private volatile boolean isOneAtATime;
  private volatile boolean isClosed;

  public Pool(JvmCommand command, Archive archive, Forks forks, Settings settings)
      throws IOException {
    this.forks = forks;
    this.command = command;
    this.archive = archive;
    leftovers = settings.logs().resolve("leftovers");
    List<String> roots = command.classPath().project().stream().map(Path::toString).toList();
    TestFilter build = command.module().task().filter();
    setup =
        new Request.Setup(
            roots,
            sent(settings.tests().tags(build)),
            sent(settings.tests().tests(build)),
            sent(build.engines()),
            settings.seed(),
            settings.relationLimit().toMillis());
    String prefix = command.module().name().replaceAll("[^\\w.-]", "_");
    timesFile = settings.logs().resolve(prefix + "-times.tsv");
    for (int number = 0; number < settings.jobs(); number++) {
      logs.add(new Log(settings.logs().resolve(prefix + "-worker-" + number + ".log")));
      jobs.add(new Job(this, number, logs.get(number)));
    }
  }

  private static Request.Choice sent(TestFilter.Choice choice) {
    return new Request.Choice(choice.includes(), choice.excludes());
  }

  public Forks forks() {
    return forks;
  }

  public TestClassPath classPath() {
    return command.classPath();
  }

  /** The jobs that may run at once. */
  public List<Job> jobs() {
    return isOneAtATime ? jobs.subList(0, 1) : jobs;
  }

  /**
   * Says how workers take turns from now on.
   *
   * @param oneAtATime whether only one JVM may live at a time
   */
  public void share(List<Guard> all, boolean oneAtATime) {
    Map<String, Guard> byClass = new HashMap<>();
    all.forEach(guard -> guard.classes().forEach(className -> byClass.put(className, guard)));
    guards = byClass;
    isOneAtATime = oneAtATime || jobs.size() == 1;
  }

  boolean isOneAtATime() {
    return isOneAtATime;
  }

  Path leftovers() {
    return leftovers;
  }

  Archive archive() {
    return archive;
  }

  Guard guard(String className) {
    return requireNonNull(guards.get(className));
  }

  Outcome attend(Worker worker, Order order) throws InterruptedException {
    long start = System.nanoTime();
    Outcome outcome = holding(machine.readLock(), new Exchange(worker, order, this)::follow);
    times.add(order.run(), start);
    return outcome;
  }

  Outcome alone(Job.Attempt attempt) throws InterruptedException {
    return holding(machine.writeLock(), attempt);
  }

  private static Outcome holding(Lock lock, Job.Attempt attempt) throws InterruptedException {
    lock.lockInterruptibly();
    try {
      return attempt.run();
    } finally {
      lock.unlock();
    }
  }

  Worker start(int number, Log log, Archive classes, Role role) {
    long start = System.nanoTime();
    try (Handshake handshake = new Handshake()) {
      Path folder = command.scratch().newFolder("worker");
      Process process = launch(command.build(number, classes, role, folder, handshake.address()));
      CompletableFuture<String> output = log.drain(process);
      Optional<Socket> socket = handshake.await(process);
      if (socket.isEmpty()) {
        ProcessTree.end(process);
        requireOpen();
        throw new WorkerException(
            "The test JVM did not start: "
                + output.completeOnTimeout("", 1, TimeUnit.SECONDS).join().strip());
      }
      Worker worker =
          new Worker(process, new Channel<>(socket.get(), Event.class, Request.class), folder);
      worker.send(setup);
      times.add("starting JVMs", start);
      return worker;
    } catch (IOException failure) {
      requireOpen();
      throw new WorkerException("The test JVM did not start: " + failure.getMessage(), failure);
    }
  }

  private synchronized Process launch(ProcessBuilder builder) throws IOException {
    requireOpen();
    processes.removeIf(process -> !process.isAlive());
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  /** A worker that we ended must not pass for one that a mutant ended. */
  void requireOpen() {
    if (isClosed) {
      throw new CancellationException();
    }
  }

  @Override
  public synchronized void close() throws IOException {
    isClosed = true;
    processes.forEach(ProcessTree::end);
    for (Log log : logs) {
      log.close();
    }
    times.write(timesFile);
  }
}
