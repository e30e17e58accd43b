package dev.mutate.runner.judging;

import dev.mutate.model.Matrix;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Settings;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Event;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.Resource;
import dev.mutate.runner.workers.WorkerException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes one module's mutants from a recording to their verdicts. */
public final class Court {
  private static final Duration QUICK = Duration.ofMillis(20);
  private static final int MOST_VETTED = 10;

  private final Case module;
  private final Bench bench;
  private final Settings settings;
  private final Progress progress;
  private final Reference reference;
  private final Shortcuts shortcuts;
  private final Confirmation confirmation;
  private final Killers killers = new Killers();
  private final Trials trials;

  public Court(Case module, Pool pool, Scratch scratch, Settings settings, Progress progress) {
    this.module = module;
    this.settings = settings;
    this.progress = progress;
    Dependencies dependencies = module.dependencies();
    Clerk clerk = new Clerk(module.ledger(), module.history(), module.recording(), dependencies);
    bench = Bench.of(pool, module.recording(), module.ledger(), clerk, settings.timeout());
    reference = new Reference(bench, module.subject(), scratch);
    shortcuts = new Shortcuts(module);
    confirmation = new Confirmation(bench, shortcuts, settings.confirmation(), progress);
    trials = new Trials(bench, dependencies, killers);
  }

  /**
   * Judges the mutants. A test that turns out flaky gives back its kills.
   *
   * @param countsOnlyKillers whether only the relations that are the first to kill some mutant have
   *     all their kills counted
   */
  public void judge(List<MutantProbe> mutants, boolean countsOnlyKillers)
      throws InterruptedException {
    prepare();
    mutants.forEach(each -> recallKiller(each.mutant()));
    List<MutantProbe> left = mutants;
    int quarantined = bench.ledger().leftOut().ids().size();
    while (!left.isEmpty()) {
      judgeOnce(left);
      new Census(bench, reference, trials).take(mutants, countsOnlyKillers, progress);
      Set<Mutant> withdrawn = bench.ledger().withdrawFlakyKills();
      left = mutants.stream().filter(each -> withdrawn.contains(each.mutant())).toList();
    }
    if (bench.ledger().leftOut().ids().size() > quarantined) {
      mutants.stream()
          .filter(each -> Docket.isReachedOnlyInQuarantine(each, bench))
          .forEach(each -> bench.clerk().put(each, Verdict.NOT_COVERED));
    }
  }

  /**
   * Runs units with these classes laid over the woven ones, once the verdicts are in.
   *
   * @param allowed when this is up, the worker is ended
   */
  public void look(List<Unit> units, Archive overlay, Duration allowed, Consumer<Event> observer)
      throws InterruptedException {
    bench.pool().jobs().stream()
        .min(Comparator.comparing(Job::isCold))
        .orElseThrow()
        .runLast(bench.orders().looking(units, allowed, observer), overlay);
  }

  /**
   * Finds every test that kills each of the killed mutants, once the verdicts are in.
   *
   * @param isKilledElsewhere whether another suite has killed a mutant
   */
  public Matrix poll(
      List<MutantProbe> mutants, Predicate<Mutant> isKilledElsewhere, ProjectModule suite)
      throws InterruptedException {
    List<MutantProbe> killed =
        mutants.stream()
            .filter(
                each ->
                    bench.ledger().killer(each.mutant()).isPresent()
                        || isKilledElsewhere.test(each.mutant()))
            .toList();
    try {
      return new Poll(
              module,
              trials,
              job -> new Stand(module, job, reference, settings.timeout()),
              progress)
          .take(killed)
          .matrix(suite);
    } catch (WorkerException fault) {
      progress.note("Warning: cannot finish the matrix. " + fault.getMessage());
      return Matrix.UNFINISHED;
    }
  }

  private void recallKiller(Mutant mutant) {
    bench
        .clerk()
        .precedents()
        .of(mutant)
        .flatMap(earlier -> bench.recording().unitAt(earlier.killer()))
        .ifPresent(killer -> killers.learn(mutant, killer));
  }

  /** Sets the turns that workers take, and looks into the tests that did not pass twice. */
  private void prepare() throws InterruptedException {
    Recording recording = bench.recording();
    List<Resource> held = recording.sharing().held();
    if (!held.isEmpty()) {
      progress.note(
          "The tests keep hold of " + held.get(0).name() + ", so only one JVM runs at a time.");
    }
    bench.pool().share(recording.sharing().guards(), !held.isEmpty());

    Crew.work(
        bench.pool().jobs(),
        recording.failedSecondTime().stream().flatMap(id -> recording.unitAt(id).stream()).toList(),
        bench.trust()::investigate);
  }

  /** Looks for flaky tests where that is cheap: among quick ones, and once the workers are warm. */
  private void vetQuickTests() throws InterruptedException {
    Recording recording = bench.recording();
    List<Unit> quick =
        recording.units().stream()
            .filter(recording::isNew)
            .filter(unit -> unit.isUnsteady() && unit.time().compareTo(QUICK) < 0)
            .limit(MOST_VETTED)
            .toList();
    Crew.work(bench.pool().jobs(), quick, bench.trust()::vet);
  }

  private void judgeOnce(List<MutantProbe> mutants) throws InterruptedException {
    Docket docket = new Docket(mutants, bench, trials, settings.confirmation());
    Set<MutantProbe> confirmedBefore =
        mutants.stream()
            .filter(bench.clerk().precedents()::wasConfirmed)
            .collect(Collectors.toSet());
    docket.toConfirm().forEach(shortcuts::limit);
    Set<MutantProbe> survivors = survivorsOfTrials(docket.toTry());
    survivors.addAll(docket.toConfirm().keySet());
    vetQuickTests();
    confirmation.confirm(mutants.stream().filter(survivors::contains).toList(), confirmedBefore);
    if (!docket.unwoven().isEmpty()) {
      judgeByReference(docket.unwoven());
    }
  }

  /** Those that are left to confirm. */
  private Set<MutantProbe> survivorsOfTrials(List<MutantProbe> mutants)
      throws InterruptedException {
    Set<MutantProbe> survivors = ConcurrentHashMap.newKeySet();
    if (!mutants.isEmpty()) {
      progress.phase("Judging mutants", mutants.size());
      bench.forEach(
          mutants,
          (job, each) -> {
            if (needsConfirming(job, each)) {
              survivors.add(each);
            }
            progress.advance(1);
          });
    }
    return survivors;
  }

  /** Tries a mutant in the long-lived worker, and enters the verdict. */
  private boolean needsConfirming(Job job, MutantProbe probe) throws InterruptedException {
    Mutant mutant = probe.mutant();
    // Who is an heir depends on times, so they only run where the whole suite would anyway.
    boolean facesSuite = settings.confirmation() == Settings.Confirmation.SUITE;
    List<Unit> tests = facesSuite ? trials.testsBeforeSuite(probe) : trials.tests(probe);
    BitSet blind = module.blindTo(probe);
    Trial trial =
        trials.of(job, probe, tests.stream().filter(unit -> !blind.get(unit.index())).toList());
    Optional<Trial.Kill> kill = trial.run(unit -> killers.hasKilledNear(mutant, unit));
    if (kill.isPresent()) {
      killers.learn(mutant, kill.get().unit());
      bench.clerk().putKill(probe, kill.get().outcome());
      return false;
    }
    if (trial.needsSuite()) {
      confirmation.judgeAlone(job, probe, () -> bench.clerk().put(probe, Verdict.SURVIVED));
      return false;
    }
    shortcuts.noteTrial(probe, bench.clerk().trails().runsOf(probe.number()));
    boolean isFinal = settings.confirmation() == Settings.Confirmation.NONE;
    bench.clerk().putUnconfirmed(probe, isFinal);
    return !isFinal;
  }

  private void judgeByReference(List<MutantProbe> mutants) throws InterruptedException {
    progress.phase(
        settings.isolation() == Settings.Isolation.FULL
            ? "Judging each mutant in a fresh JVM"
            : "Judging mutants of methods too large to weave",
        mutants.size());
    bench.forEach(
        mutants,
        (job, mutant) -> {
          reference.judge(job, mutant);
          progress.advance(1);
        });
  }
}
