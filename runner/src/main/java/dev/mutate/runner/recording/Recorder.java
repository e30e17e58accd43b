package dev.mutate.runner.recording;

import dev.mutate.model.LeftOutTest;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Progress;
import dev.mutate.model.Settings;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.RelationIds;
import dev.mutate.protocol.Request;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Order;
import dev.mutate.runner.workers.Outcome;
import dev.mutate.runner.workers.Pool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the passes that a recording is made from, and deals with tests that fail in them. */
public final class Recorder {
  private static final Duration RETRY_BUDGET = Duration.ofSeconds(3);

  /** More failing tests than this is a broken suite, not bad luck. */
  private static final int MOST_RETRIED = 10;

  private static final int MOST_RESUMED = 3;

  private final Job job;
  private final boolean comesInParts;
  private final List<String> testClasses;
  private final Settings settings;
  private final LeftOut leftOut;
  private final Progress progress;
  private final List<Event.Measured> stretchesOfFailures = new ArrayList<>();
  private List<String> failedSecondTime = List.of();

  public Recorder(
      Pool pool, List<String> testClasses, Settings settings, LeftOut leftOut, Progress progress) {
    job = pool.jobs().get(0);
    comesInParts = pool.forks().areSeveral();
    this.testClasses = testClasses;
    this.settings = settings;
    this.leftOut = leftOut;
    this.progress = progress;
  }

  List<String> testClasses() {
    return testClasses;
  }

  boolean skipsFailingTests() {
    return settings.skipFailingTests();
  }

  /** What the tests that failed in a fresh JVM did until then. */
  List<Event.Measured> stretchesOfFailures() {
    return stretchesOfFailures;
  }

  /** The ids of tests that passed in the fresh JVM, but not when they ran again. */
  List<String> failedSecondTime() {
    return failedSecondTime;
  }

  /** A pass over the whole suite in which no test fails. */
  Pass wholePass() throws InterruptedException {
    Pass first = passInFreshJvm();
    while (!first.failures().isEmpty()) {
      first = leaveOutFailures(first);
    }
    if (first.units().isEmpty()) {
      throw new NoTestsException(Complaints.noTests(testClasses.size(), leftOut.tests()));
    }
    return first;
  }

  /**
   * Runs the tests of the last pass again in its JVM, which lives while the result is read. Where a
   * test ends that JVM, the rest run twice in another. Else all their code would seem to run once.
   */
  <T> T repeat(Pass first, List<String> omitted, Function<Pass, T> reader)
      throws InterruptedException {
    Pass second =
        new Pass("Running them again, to find code that runs once", comesInParts, progress);
    Duration patience = patience(first);
    Outcome outcome =
        job.runAgain(new Order(suite(omitted), (id, isNew) -> patience, false, second));
    finish(outcome, second);
    for (int round = 0; round < MOST_RESUMED && !outcome.passed() && job.isCold(); round++) {
      List<String> started =
          first.units().stream().map(Event.PlannedUnit::id).filter(second::hasStarted).toList();
      if (started.size() == first.units().size()) {
        break;
      }
      progress.note(
          "On their second run the tests ended their JVM ("
              + outcome.message()
              + "), so the rest run twice in another.");
      List<String> done = Stream.concat(omitted.stream(), started.stream()).toList();
      outcome = job.runAgain(new Order(suite(done), (id, isNew) -> patience, false, second));
      finish(outcome, second);
    }
    failedSecondTime = second.failures().stream().map(Event.Failed::id).toList();
    T result = reader.apply(second);
    if (!outcome.passed() || !job.hasUsualHeap()) {
      job.retire();
    }
    return result;
  }

  private Pass passInFreshJvm() throws InterruptedException {
    return passWithout(List.of());
  }

  /** A pass in a fresh JVM over the suite without these units. */
  Pass passWithout(List<String> omitted) throws InterruptedException {
    Pass pass =
        new Pass(
            omitted.isEmpty()
                ? "Running the tests without mutants"
                : "Running the tests that a change can affect",
            comesInParts,
            progress);
    job.retire();
    finish(job.run(new Order(suite(omitted), this::firstPatience, false, pass)), pass);
    for (Event.Failed failure : pass.failures()) {
      stretchesOfFailures.addAll(pass.chargedTo(failure.id()));
    }
    return pass;
  }

  /** A test has the time that its build gives it, but a relation that hangs is named. */
  private Duration firstPatience(String id, boolean isNew) {
    return RelationIds.has(id) && !RelationIds.isPlugin(id)
        ? settings.relationLimit()
        : Duration.ZERO;
  }

  private static void finish(Outcome outcome, Pass pass) {
    pass.deleteDoomedFiles();
    if (!outcome.passed()) {
      pass.accept(new Event.Failed(outcome.id(), outcome.name(), outcome.message(), ""));
    }
  }

  private Duration patience(Pass pass) {
    return Duration.ofNanos(pass.all().mapToLong(Event.Measured::nanos).max().orElse(0))
        .multipliedBy(3)
        .plus(settings.timeout());
  }

  private Request.Run suite(List<String> omitted) {
    Request.Selection all =
        new Request.Selection(
            testClasses,
            List.of(),
            Stream.concat(leftOut.ids().stream(), omitted.stream()).toList());
    return new Request.Run(
        all,
        List.of(),
        Request.Loader.WARM,
        Request.Watch.EVERYTHING,
        Request.Limits.NONE,
        Request.Manners.NONE);
  }

  /** Leaves out the flaky tests, and if the user allows it, the failing ones. Then records anew. */
  private Pass leaveOutFailures(Pass pass) throws InterruptedException {
    List<Event.Failed> failures = List.copyOf(pass.failures());
    Complaints.requireRunnable(failures, leftOut, settings.skipFailingTests(), job.logFile());
    List<Event.Failed> failing = new ArrayList<>();
    List<Event.Failed> passingAlone = new ArrayList<>();
    for (Event.Failed failure : failures) {
      Tally tally =
          failures.size() > MOST_RETRIED
              ? Tally.NONE
              : Tally.of(() -> runAlone(failure, pass), RETRY_BUDGET);
      if (tally.isFlaky()) {
        leftOut.add(
            failure.id(),
            new LeftOutTest(
                failure.name(), failure.message(), tally.failures() + 1, tally.runs() + 1));
      } else {
        (tally.failures() < tally.runs() ? passingAlone : failing).add(failure);
      }
    }
    if (!passingAlone.isEmpty()) {
      // Either these seldom fail, or they always fail after the tests before them.
      Set<String> failedAgain =
          passInFreshJvm().failures().stream().map(Event.Failed::id).collect(Collectors.toSet());
      for (Event.Failed failure : passingAlone) {
        if (failedAgain.contains(failure.id())) {
          failing.add(failure);
        } else {
          leftOut.add(failure.id(), new LeftOutTest(failure.name(), failure.message(), 1, 2));
        }
      }
    }
    if (!failing.isEmpty() && !settings.skipFailingTests()) {
      throw new NothingToJudgeException(Complaints.failingTests(failing, job.logFile()));
    }
    failing.forEach(
        failure ->
            leftOut.add(failure.id(), new LeftOutTest(failure.name(), failure.message(), 1, 1)));
    return passInFreshJvm();
  }

  private Outcome runAlone(Event.Failed failure, Pass pass) throws InterruptedException {
    Request.Selection one = new Request.Selection(List.of(), List.of(failure.id()), List.of());
    Request.Run run =
        new Request.Run(
            one,
            List.of(),
            Request.Loader.NEW_SCRATCH,
            Request.Watch.METHODS,
            Request.Limits.NONE,
            Request.Manners.NONE);
    Duration patience = patience(pass);
    return job.run(new Order(run, (id, isNew) -> patience, false, event -> {}));
  }
}
