package dev.mutate.runner;

import dev.mutate.history.ModuleHistory;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Settings;
import dev.mutate.model.Summary;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.explaining.Explainer;
import dev.mutate.runner.explaining.Lookout;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.inputs.Places;
import dev.mutate.runner.inputs.Present;
import dev.mutate.runner.inputs.ProbeTable;
import dev.mutate.runner.judging.Case;
import dev.mutate.runner.judging.Court;
import dev.mutate.runner.judging.Credits;
import dev.mutate.runner.judging.Ledger;
import dev.mutate.runner.recording.Recorder;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Refresh;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Plugins;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.setup.WovenModule;
import dev.mutate.runner.workers.Forks;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.WorkerException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One suite's way from class files to verdicts. */
final class ModuleAnalysis implements AutoCloseable {
  private final ProjectModule module;
  private final Run run;
  private final Subject subject;
  private final CompiledClasses tests;
  private final List<String> testClasses;
  private final Codebase codebase;
  private final ModuleHistory history;
  private final List<Mutant> mutants;
  private final Ledger ledger;
  private final Jdk jdk;
  private final Explainer explainer;

  /** Empty if the history answers everything. */
  private final Optional<WovenModule> woven;

  private volatile Set<Mutant> chosen;

  /** Whether the history's recording is of today's code. */
  private volatile boolean isRecorded;

  /** Whether the history has all of each relation's kills. */
  private volatile boolean isCounted;

  private boolean isTestless;

  /**
   * Weaves the mutants, unless the history answers everything.
   *
   * @param isAsked whether a verdict is wanted, even if no changed test reaches the mutant
   * @param key the module's name in the history
   */
  ModuleAnalysis(
      Plugins plugins,
      Inventory.Brief brief,
      Predicate<Mutant> isAsked,
      String key,
      Run run,
      Progress progress)
      throws IOException, InterruptedException {
    module = plugins.module();
    this.run = run;
    jdk = run.jdks().of(module);
    subject = brief.subject();
    mutants = brief.mutants();
    CompiledClasses classes = subject.classes().loadableBy(jdk);
    tests = CompiledClasses.tests(module.judges(), jdk.release()).loadableBy(jdk);
    testClasses = TestClasses.chosen(plugins, tests, run.settings().tests());
    codebase = new Codebase(classes, tests, module.libraries(), jdk);
    history =
        run.history()
            .module(key, new Present(codebase, testClasses, module, jdk, run.settings())::hash);
    chosen = mutants.stream().filter(isAsked).collect(Collectors.toSet());
    boolean isSettled =
        run.since().isEmpty()
            && run.matrix().isEmpty()
            && history
                .settledQuestion()
                .filter(last -> last == question(mutants) || last == question(chosen))
                .isPresent();
    woven = isSettled ? Optional.empty() : Optional.of(weave());
    ledger = new Ledger(mutants);
    isRecorded = isSettled;
    isCounted = isSettled;
    explainer =
        new Explainer(
            subject, mutants, codebase, run.history().notes(key), history.inputs(), progress);
    explainer.prepare(chosen);
    if (isSettled) {
      history.absences().forEach(absence -> ledger.leftOut().add(absence.id(), absence.test()));
      toJudge(mutants)
          .forEach(
              mutant ->
                  history
                      .precedent(mutant.id())
                      .ifPresent(
                          earlier ->
                              ledger.put(
                                  mutant,
                                  earlier.verdict().on(Occasion.REUSED),
                                  earlier.killer())));
    }
  }

  private long question(Collection<Mutant> asked) {
    return Hash.inAnyOrder(
        Stream.concat(Stream.of(run.settings().confirmation()), ids(asked).stream()));
  }

  private static List<Mutant> toJudge(Collection<Mutant> some) {
    return some.stream().filter(mutant -> !mutant.isIgnored()).toList();
  }

  private WovenModule weave() throws IOException {
    return run.settings().isolation() == Settings.Isolation.FULL
        ? WovenModule.unwoven(mutants, run.scratch())
        : subject.weave(tests, run.scratch());
  }

  /** The verdicts so far, explained unless the user has pressed Ctrl-C. */
  Result result() {
    Result result = verdicts();
    if (isCounted || (run.isTryout() && isRecorded)) {
      result = result.withRelations(credits().among(result.mutants()));
    }
    if (run.isTryout() || Thread.currentThread().isInterrupted()) {
      return result;
    }
    try {
      Result explained =
          isTestless
              ? explainer.explainUntested(result)
              : explainer.explain(
                  result, history.recording().filter(suite -> isRecorded), ledger.leftOut());
      if (result.summary().complete() && result.passedOver().isEmpty()) {
        explainer.prune();
      }
      return explained;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return result;
    }
  }

  private Credits credits() {
    return new Credits(history, ledger.leftOut());
  }

  private Result verdicts() {
    Set<Mutant> wanted = chosen;
    return new Result(
        ledger.snapshot().stream().filter(judged -> wanted.contains(judged.mutant())).toList(),
        ledger.leftOut().tests(),
        mutants.stream().filter(mutant -> !wanted.contains(mutant)).toList());
  }

  @Override
  public void close() {
    explainer.close();
  }

  boolean hasWork() {
    return woven.isPresent()
        && !toJudge(mutants).isEmpty()
        && (!toJudge(chosen).isEmpty()
            || run.matrix().filter(MatrixDraft::hasEarlierKills).isPresent()
            || run.since().filter(since -> since.mayChangeTests(mutants)).isPresent());
  }

  /** Gives the verdicts of a suite that has no test. */
  void leaveUncovered() {
    isTestless = true;
    toJudge(chosen).forEach(mutant -> ledger.put(mutant, Verdict.NOT_COVERED, ""));
  }

  /** The workers for this module, none started yet. */
  Pool newPool() throws IOException {
    if (testClasses.isEmpty()) {
      throw TestClasses.none(module, tests, run.settings().tests());
    }
    JvmCommand command =
        new JvmCommand(
            jdk,
            module,
            TestClassPath.of(module, jdk, run.scratch()),
            run.settings().jobs(),
            run.scratch());
    return new Pool(
        command,
        woven.orElseThrow().archive(),
        new Forks(testClasses, module.task().classesPerJvm()),
        run.settings());
  }

  void judge(Pool pool, Progress progress) throws InterruptedException {
    List<MutantProbe> probes = woven.orElseThrow().mutants();
    List<Path> covered =
        Stream.concat(pool.classPath().all().stream(), Stream.of(jdk.home(), run.scratch().root()))
            .toList();
    Dependencies dependencies =
        new Dependencies(
            codebase,
            new ProbeTable(woven.orElseThrow(), codebase),
            new Places(module.workdir(), pool.classPath().project(), covered),
            history.inputs());
    Recording recording = record(pool, dependencies, progress);
    isRecorded = true;
    run.since().ifPresent(since -> chooseReached(since, recording, dependencies));
    Court court =
        new Court(
            new Case(subject, recording, dependencies, ledger, history),
            pool,
            run.scratch(),
            run.settings(),
            progress);
    court.judge(
        probes.stream().filter(probe -> chosen.contains(probe.mutant())).toList(), run.isTryout());
    isCounted = true;
    if (!run.isTryout()) {
      explainer.observe(
          ledger.snapshot(),
          history.recording().orElseThrow(),
          ledger.leftOut(),
          new Lookout(court, recording, run.scratch()));
    }
    if (run.matrix().isPresent()) {
      run.matrix().get().fill(module, court, probes);
    }
    if (Summary.of(ledger.snapshot()).errors() == 0) {
      history.settle(question(chosen), credits().keys(ids(chosen)), dependencies.code());
    }
    history.prune(credits().keys(ids(mutants)));
  }

  /** To the history, an ignored mutant is like one outside the scope. */
  private static Set<String> ids(Collection<Mutant> some) {
    return toJudge(some).stream().map(Mutant::id).collect(Collectors.toSet());
  }

  private Recording record(Pool pool, Dependencies dependencies, Progress progress)
      throws InterruptedException {
    try {
      Recorder recorder =
          new Recorder(pool, testClasses, run.settings(), ledger.leftOut(), progress);
      return new Refresh(recorder, history, dependencies, ledger.leftOut())
          .recording(woven.orElseThrow().mutants());
    } catch (WorkerException failure) {
      throw new BadInputException(failure.getMessage() + "\nCheck --jvm-arg and --java.", failure);
    }
  }

  /** Any changed test may reach a mutant that has no probe. */
  private void chooseReached(Since since, Recording recording, Dependencies dependencies) {
    BitSet units = since.changedUnits(recording, dependencies);
    boolean hasChangedTests = !units.isEmpty() || since.changesSourceOfTests(codebase);
    Stream<Mutant> reached =
        woven.orElseThrow().mutants().stream()
            .filter(
                probe ->
                    probe.isWoven()
                        ? recording.coverage().reaching(probe.number()).intersects(units)
                        : hasChangedTests)
            .map(MutantProbe::mutant)
            .filter(run.isInShard());
    chosen = Stream.concat(chosen.stream(), reached).collect(Collectors.toSet());
  }
}
