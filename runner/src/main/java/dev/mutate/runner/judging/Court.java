package dev.mutate.runner.judging;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Progress;
import dev.mutate.model.Settings;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MethodProbe;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.recording.Coverage;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import dev.mutate.runner.setup.WovenModule;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Job;
import dev.mutate.runner.workers.Pool;
import dev.mutate.runner.workers.Resource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Takes one module's mutants from a recording to their verdicts. */
public final class Court {
  private static final Duration QUICK = Duration.ofMillis(20);
  private static final int MOST_VETTED_AHEAD = 10;

  private final Bench bench;
  private final Settings settings;
  private final Progress progress;
  private final Reference reference;
  private final Confirmation confirmation;
  private final Killers killers = new Killers();

  public Court(
      Pool pool,
      Recording recording,
      Ledger ledger,
      Subject subject,
      Scratch scratch,
      Settings settings,
      Progress progress) {
    this.settings = settings;
    this.progress = progress;
    bench = Bench.of(pool, recording, ledger, settings.timeout());
    reference = new Reference(bench, subject, scratch);
    confirmation = new Confirmation(bench, settings.confirmation(), progress);
  }

  /** Judges each mutant the slow way. */
  public void judgeAlone(List<Mutant> mutants) throws InterruptedException {
    prepare();
    List<Mutant> left = mutants;
    while (!left.isEmpty()) {
      judgeByReference(left, "Judging each mutant in a fresh JVM");
      left = mutants.stream().filter(bench.ledger().withdrawFlakyKills()::contains).toList();
    }
  }

  /** Judges the mutants the fast way. A test that turns out flaky gives back its kills. */
  public void judge(WovenModule woven) throws InterruptedException {
    prepare();
    List<MutantProbe> left = woven.mutants();
    while (!left.isEmpty()) {
      judge(left, woven);
      Set<Mutant> withdrawn = bench.ledger().withdrawFlakyKills();
      left = woven.mutants().stream().filter(each -> withdrawn.contains(each.mutant())).toList();
    }
    woven.mutants().stream()
        .filter(this::isReachedOnlyInQuarantine)
        .forEach(each -> bench.ledger().put(each.mutant(), Verdict.NOT_COVERED));
  }

  /**
   * Sets the turns that workers take, and looks for flaky tests where that is called for or cheap.
   */
  private void prepare() throws InterruptedException {
    Recording recording = bench.recording();
    List<Resource> held = recording.sharing().held();
    if (!held.isEmpty()) {
      progress.note(
          "The tests keep hold of " + held.get(0).name() + ", so only one JVM runs at a time.");
    }
    bench.pool().share(recording.sharing().guards(), !held.isEmpty());
    List<Job> jobs = bench.pool().jobs();
    Crew.work(
        jobs,
        recording.failedSecondTime().stream()
            .flatMap(id -> recording.unitsAt(id).stream().limit(1))
            .toList(),
        bench.trust()::investigate);
    List<Unit> quick =
        recording.units().stream()
            .filter(unit -> unit.isUnsteady() && unit.time().compareTo(QUICK) < 0)
            .limit(MOST_VETTED_AHEAD)
            .toList();
    Crew.work(jobs, quick, bench.trust()::vet);
  }

  private boolean isReachedOnlyInQuarantine(MutantProbe probe) {
    Coverage coverage = bench.recording().coverage();
    BitSet reaching = coverage.reaching(probe.number());
    // Code that runs once would now be run by the next test that needs it.
    return !reaching.isEmpty()
        && !bench.recording().oneTimeCode().has(probe.number())
        && bench.trusted(reaching).isEmpty();
  }

  private void judge(List<MutantProbe> mutants, WovenModule woven) throws InterruptedException {
    Coverage coverage = bench.recording().coverage();
    List<MutantProbe> infected = new ArrayList<>();
    List<Mutant> unwoven = new ArrayList<>();
    for (MutantProbe each : mutants) {
      if (!each.isWoven() && mayBeEntered(each.mutant(), woven)) {
        unwoven.add(each.mutant());
      } else if (coverage.isInfected(each.number())) {
        infected.add(each);
      } else {
        bench
            .ledger()
            .put(
                each.mutant(),
                coverage.isReached(each.number()) ? Verdict.NEVER_INFECTED : Verdict.NOT_COVERED);
      }
    }
    Set<MutantProbe> survivors = ConcurrentHashMap.newKeySet();
    progress.phase("Judging mutants", infected.size());
    bench.forEach(
        infected,
        MutantProbe::mutant,
        (job, each) -> {
          if (needsConfirming(job, each, woven)) {
            survivors.add(each);
          }
          progress.advance(1);
        });
    if (!survivors.isEmpty() && settings.confirmation() != Settings.Confirmation.NONE) {

      confirmation.confirm(infected.stream().filter(survivors::contains).toList());
    }
    if (!unwoven.isEmpty()) {
      judgeByReference(unwoven, "Judging mutants of methods too large to weave");
    }
  }

  private boolean mayBeEntered(Mutant mutant, WovenModule woven) {
    return mutant.method().equals("<init>")
        || woven
            .methodOf(mutant)
            .map(method -> bench.recording().coverage().isReached(method.number()))
            .orElse(true);
  }

  /** Whether the mutant may spoil code that clears static state, such as a {@code reset()}. */
  private static boolean mayReset(Mutant mutant, WovenModule woven) {
    return mutant.operator() == Operator.REMOVE_CALL
        || mutant.operator() == Operator.REMOVE_UNUSED_CALL
        || woven.methodOf(mutant).map(MethodProbe::usesStaticState).orElse(false);
  }

  /** Tries a mutant in the long-lived worker, and enters the verdict. */
  private boolean needsConfirming(Job job, MutantProbe probe, WovenModule woven)
      throws InterruptedException {
    Mutant mutant = probe.mutant();
    Trial trial =
        new Trial(
            new Examination(bench, job, probe.number(), mayReset(mutant, woven)),
            tests(probe, woven));
    Optional<Trial.Kill> kill = trial.run(unit -> killers.hasKilledNear(mutant, unit));
    if (kill.isPresent()) {
      killers.learn(mutant, kill.get().unit());
      bench.ledger().putKill(mutant, kill.get().outcome());
    } else if (trial.needsSuite()) {
      confirmation.judgeAlone(job, probe, bench.recording().units(), Verdict.SURVIVED);
    } else {
      bench.ledger().put(mutant, Verdict.UNCONFIRMED);
      return true;
    }
    return false;
  }

  /**
   * The tests that infect a mutant. If its code runs once, those that may read the result follow:
   * the ones that use its class, and the neighbours of the ones that ran it.
   */
  private List<Unit> tests(MutantProbe probe, WovenModule woven) {
    Coverage coverage = bench.recording().coverage();
    BitSet infecting = coverage.infecting(probe.number());
    List<Unit> tests =
        new ArrayList<>(killers.order(probe.mutant(), bench.recording().units(infecting)));
    if (bench.recording().oneTimeCode().has(probe.number())) {
      BitSet readers = new BitSet();
      woven
          .methods()
          .getOrDefault(probe.mutant().className(), List.of())
          .forEach(method -> readers.or(coverage.reaching(method.number())));
      tests.stream()
          .map(Unit::classId)
          .distinct()
          .flatMap(id -> bench.recording().unitsAt(id).stream())
          .forEach(unit -> readers.set(unit.index()));
      readers.andNot(infecting);
      tests.addAll(killers.order(probe.mutant(), bench.recording().units(readers)));
    }
    return tests;
  }

  private void judgeByReference(List<Mutant> mutants, String title) throws InterruptedException {
    progress.phase(title, mutants.size());
    bench.forEach(
        mutants,
        mutant -> mutant,
        (job, mutant) -> {
          reference.judge(job, mutant);
          progress.advance(1);
        });
  }
}
