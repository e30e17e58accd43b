package dev.mutate.runner.judging;

import dev.mutate.history.Precedent;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Settings;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Coverage;
import dev.mutate.runner.recording.Recording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sorts mutants by what is left to do, and enters the verdicts that need no test to run. */
final class Docket {
  private final Bench bench;
  private final Trials trials;
  private final Dependencies dependencies;
  private final Settings.Confirmation extent;
  private final Coverage coverage;
  private final Clerk clerk;
  private final List<MutantProbe> toTry = new ArrayList<>();

  private final List<MutantProbe> unwoven = new ArrayList<>();
  private final Map<MutantProbe, BitSet> toConfirm = new LinkedHashMap<>();

  Docket(List<MutantProbe> mutants, Bench bench, Trials trials, Settings.Confirmation extent) {
    this.bench = bench;
    this.trials = trials;
    dependencies = trials.dependencies();
    this.extent = extent;
    coverage = bench.recording().coverage();
    clerk = bench.clerk();
    mutants.forEach(this::sort);
  }

  /** The infected mutants that no earlier verdict settles. */
  List<MutantProbe> toTry() {
    return toTry;
  }

  /** Those that only the reference can judge. */
  List<MutantProbe> unwoven() {
    return unwoven;
  }

  /** The survivors whose trial stands, each with the units of the suite that it has yet to pass. */
  Map<MutantProbe, BitSet> toConfirm() {
    return toConfirm;
  }

  private void sort(MutantProbe probe) {
    Mutant mutant = probe.mutant();
    Optional<Verdict> plain = verdictOfRecording(probe);
    Occasion occasion = clerk.precedents().occasion(probe);
    if (occasion == Occasion.REUSED) {
      Precedent earlier = clerk.precedents().of(mutant).orElseThrow();
      Verdict verdict = earlier.verdict();
      if (plain.map(verdict::equals).orElse(verdict.executed() || !probe.isWoven())
          && !hasNewReader(probe, earlier)) {
        reuse(probe, earlier);
        return;
      }
    }
    clerk.reopen(mutant, occasion == Occasion.REUSED ? Occasion.TESTS : occasion);
    if (plain.isPresent()) {
      clerk.put(probe, plain.get());
    } else {
      (probe.isWoven() ? toTry : unwoven).add(probe);
    }
  }

  /**
   * Whether a test has changed that may read what a survivor's one-time code made, and no
   * confirmation is going to run it.
   */
  private boolean hasNewReader(MutantProbe probe, Precedent earlier) {
    Recording recording = bench.recording();
    return extent != Settings.Confirmation.SUITE
        && survivedTrial(probe, earlier.verdict())
        && recording.oneTimeCode().has(probe.number())
        && trials.tests(probe).stream()
            .anyMatch(unit -> recording.trace(unit).changedIn() > earlier.generation());
  }

  private static boolean survivedTrial(MutantProbe probe, Verdict verdict) {
    return probe.isWoven() && verdict.status() == Status.SURVIVED && verdict.executed();
  }

  private void reuse(MutantProbe probe, Precedent earlier) {
    Verdict verdict = earlier.verdict();
    if (survivedTrial(probe, verdict)) {
      BitSet owed = clerk.precedents().owed(earlier, probe);
      boolean isEnough =
          extent == Settings.Confirmation.SUITE
              ? owed.isEmpty()
              : earlier.confirmation().compareTo(extent) <= 0;
      if (!isEnough) {
        clerk.reopen(probe.mutant(), Occasion.CONFIRMATION);
        toConfirm.put(probe, owed);
        return;
      }
      verdict = owed.isEmpty() ? Verdict.SURVIVED : Verdict.UNCONFIRMED;
    }
    clerk.reuse(probe.mutant(), earlier, verdict);
  }

  private Optional<Verdict> verdictOfRecording(MutantProbe probe) {
    if (!probe.isWoven()) {
      return mayBeEntered(probe.mutant()) ? Optional.empty() : Optional.of(Verdict.NOT_COVERED);
    }
    if (!coverage.isReached(probe.number()) || isReachedOnlyInQuarantine(probe, bench)) {
      return Optional.of(Verdict.NOT_COVERED);
    }
    return coverage.isInfected(probe.number())
        ? Optional.empty()
        : Optional.of(Verdict.NEVER_INFECTED);
  }

  private boolean mayBeEntered(Mutant mutant) {
    return mutant.method().equals("<init>")
        || dependencies
            .probes()
            .probe(dependencies.codebase().methodOf(mutant).method())
            .map(coverage::isReached)
            .orElse(true);
  }

  static boolean isReachedOnlyInQuarantine(MutantProbe probe, Bench bench) {
    BitSet reaching = bench.recording().coverage().reaching(probe.number());
    // Code that runs once would now be run by the next test that needs it.
    return !reaching.isEmpty()
        && !bench.recording().oneTimeCode().has(probe.number())
        && bench.trusted(reaching).isEmpty();
  }
}
