package dev.mutate.runner;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Mutant;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Scope;
import dev.mutate.model.Settings;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.judging.Court;
import dev.mutate.runner.judging.Ledger;
import dev.mutate.runner.recording.Recorder;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.setup.TestClassPath;
import dev.mutate.runner.setup.WovenModule;
import dev.mutate.runner.workers.JvmCommand;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.WorkerException;
import java.io.IOException;
import java.util.List;

/** One module's way from class files to verdicts. */
final class ModuleAnalysis {
  private final ProjectModule module;
  private final Jdk jdk;
  private final Settings settings;
  private final Scratch scratch;
  private final Subject subject;
  private final CompiledClasses tests;
  private final WovenModule woven;
  private final List<Mutant> mutants;
  private final Ledger ledger;

  ModuleAnalysis(ProjectModule module, Scope scope, Jdk jdk, Settings settings, Scratch scratch)
      throws IOException {
    this.module = module;
    this.jdk = jdk;
    this.settings = settings;
    this.scratch = scratch;
    subject =
        new Subject(
            CompiledClasses.toMutate(module.classes(), jdk.release()).loadableBy(jdk), scope);
    tests = CompiledClasses.tests(module.tests(), jdk.release()).loadableBy(jdk);
    if (settings.isolation() == Settings.Isolation.FULL) {
      woven = WovenModule.unwoven(scratch);
      mutants = subject.mutants();
    } else {
      woven = subject.weave(tests, scratch);
      mutants = woven.mutants().stream().map(MutantProbe::mutant).toList();
    }
    ledger = new Ledger(mutants);
  }

  Subject subject() {
    return subject;
  }

  Ledger ledger() {
    return ledger;
  }

  List<Mutant> mutants() {
    return mutants;
  }

  boolean hasMutants() {
    return !mutants.isEmpty();
  }

  /** The workers for this module, none started yet. */
  Pool newPool() throws IOException {
    testClasses();
    return new Pool(
        new JvmCommand(
            jdk, module, TestClassPath.of(module, jdk, scratch), settings.jobs(), scratch),
        woven.archive(),
        settings);
  }

  void judge(Pool pool, Progress progress) throws InterruptedException {
    Recording recording = record(pool, progress);
    Court court = new Court(pool, recording, ledger, subject, scratch, settings, progress);
    if (settings.isolation() == Settings.Isolation.FULL) {
      court.judgeAlone(mutants);
    } else {
      court.judge(woven);
    }
  }

  private Recording record(Pool pool, Progress progress) throws InterruptedException {
    try {
      return new Recorder(pool.jobs().get(0), testClasses(), settings, ledger.leftOut(), progress)
          .record(woven);
    } catch (WorkerException failure) {
      throw new BadInputException(failure.getMessage() + "\nCheck --jvm-arg and --java.", failure);
    }
  }

  private List<String> testClasses() {
    List<String> names =
        tests.names().stream()
            .map(name -> name.replace('/', '.'))
            .filter(settings.tests()::hasClass)
            .toList();
    if (!names.isEmpty()) {
      return names;
    }
    if (tests.names().isEmpty()) {
      throw new NothingToJudgeException(
          "No tests found: "
              + (module.tests().isEmpty() ? module.name() + " has" : module.tests() + " holds")
              + " no compiled test classes. Write a test, or point --tests at them.");
    }
    throw new NothingToJudgeException(
        settings.tests().includes().isEmpty() && settings.tests().excludes().isEmpty()
            ? "No tests found: no class in "
                + module.tests()
                + " is named Test*, *Test, *Tests or *TestCase. Name the test classes with --include-tests."
            : "No tests found: --include-tests and --exclude-tests leave no class of "
                + module.tests()
                + ". They match full names, such as "
                + tests.names().iterator().next().replace('/', '.')
                + ".");
  }
}
