package dev.mutate.runner.judging;

import dev.mutate.history.ModuleHistory;
import dev.mutate.history.Precedent;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Settings;
import dev.mutate.model.Status;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Coverage;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which earlier verdicts still stand against today's recording. */
final class Precedents {
  private final ModuleHistory history;
  private final Recording recording;
  private final Dependencies dependencies;
  private final LeftOut leftOut;
  private final long[] unitHashes;

  Precedents(
      ModuleHistory history, Recording recording, Dependencies dependencies, LeftOut leftOut) {
    this.history = history;
    this.recording = recording;
    this.dependencies = dependencies;
    this.leftOut = leftOut;
    unitHashes =
        recording.units().stream().mapToLong(unit -> Hash.inOrder(Stream.of(unit.id()))).toArray();
  }

  Optional<Precedent> of(Mutant mutant) {
    return history.precedent(mutant.id());
  }

  /** Why the mutant must be judged again; {@link Occasion#REUSED} if it need not. */
  Occasion occasion(MutantProbe probe) {
    Precedent earlier = of(probe.mutant()).orElse(null);
    if (earlier == null) {
      return Occasion.NEW;
    }
    boolean hasSameTests =
        earlier.verdict().status().isKill() ? hasKiller(earlier) : hasSameTests(earlier, probe);
    return dependencies
        .changeIn(earlier.inputs())
        .orElse(hasSameTests ? Occasion.REUSED : Occasion.TESTS);
  }

  /** The verdict by these units alone, if it stands. */
  Optional<Precedent> ofPart(String key, List<Unit> units) {
    return history
        .precedent(key)
        .filter(earlier -> dependencies.changeIn(earlier.inputs()).isEmpty())
        .filter(
            earlier ->
                earlier.verdict().status().isKill()
                    ? hasKiller(earlier)
                    : earlier.basis() == basisOfPart(units)
                        && units.stream()
                            .allMatch(
                                unit -> recording.trace(unit).changedIn() <= earlier.generation()));
  }

  long basisOfPart(List<Unit> units) {
    return units.stream().mapToLong(unit -> unitHashes[unit.index()]).sum();
  }

  /** Whether it has survived the whole suite, as that was then. */
  boolean wasConfirmed(MutantProbe probe) {
    return of(probe.mutant())
        .filter(
            earlier ->
                earlier.verdict().status() == Status.SURVIVED
                    && earlier.verdict().executed()
                    && earlier.confirmation() == Settings.Confirmation.SUITE)
        .isPresent();
  }

  private boolean hasKiller(Precedent kill) {
    return kill.killer().isEmpty()
        || (!recording.unitsAt(kill.killer()).isEmpty()
            && !leftOut.has(kill.killer())
            && kill.basis() == basisOfKill(kill.killer()));
  }

  /** Changes with the tests that may leave state for a killer. */
  long basisOfKill(String killer) {
    return basisOfPart(recording.writersFor(killer));
  }

  private boolean hasSameTests(Precedent earlier, MutantProbe probe) {
    return earlier.basis() == basis(probe)
        && reaching(probe).stream()
            .allMatch(unit -> recording.trace(unit).changedIn() <= earlier.generation());
  }

  List<Unit> reaching(MutantProbe probe) {
    return recording.units(recording.coverage().reaching(probe.number()));
  }

  /** Changes with the tests that reach or infect a mutant, and with how it is judged. */
  long basis(MutantProbe probe) {
    Coverage coverage = recording.coverage();
    int number = probe.number();
    BitSet infecting = coverage.infecting(number);
    long tests =
        reaching(probe).stream()
            .filter(unit -> !leftOut.has(unit.id()))
            .mapToLong(
                unit ->
                    Long.rotateLeft(unitHashes[unit.index()], infecting.get(unit.index()) ? 1 : 0))
            .sum();
    return Hash.inOrder(
        Stream.of(tests, probe.isWoven(), coverage.isReached(number), coverage.isInfected(number)));
  }

  /**
   * The units against which a survivor that stands must still be confirmed, for it to count as
   * confirmed by the whole suite. A test can kill a mutant that it never reaches, through state
   * that an infected one left, so these are the ones recorded since and the ones that infect it.
   */
  BitSet owed(Precedent survivor, MutantProbe probe) {
    BitSet owed = new BitSet();
    if (survivor.confirmation() != Settings.Confirmation.SUITE) {
      owed.set(0, recording.units().size());
      return owed;
    }
    recording.units().stream()
        .filter(unit -> recording.trace(unit).recordedIn() > survivor.generation())
        .forEach(unit -> owed.set(unit.index()));
    BitSet infecting = recording.coverage().infecting(probe.number());
    boolean mayComeFirst =
        recording.oneTimeCode().has(probe.number())
            || recording.coverage().isReachedOutsideTests(probe.number());
    if (!mayComeFirst) {
      owed.clear(0, Math.max(0, infecting.nextSetBit(0)));
    }
    if (!owed.isEmpty() && !recording.staysWithItsTests(probe.number())) {
      // A changed test may have been clearing what the survivor leaves in the JDK. Those that
      // share a static field with it were recorded again, and so are owed already.
      owed.set(0, recording.units().size());
    } else if (!owed.isEmpty()) {
      owed.or(infecting);
    }
    return owed;
  }
}
