package dev.mutate.runner.recording;

import dev.mutate.history.Absence;
import dev.mutate.history.ModuleHistory;
import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.model.LeftOutTest;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Event;
import dev.mutate.runner.inputs.Dependencies;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Brings the stored recording up to date, by running as few tests as that takes. */
public final class Refresh {
  private static final int MOST_ROUNDS = 3;

  private final Recorder recorder;
  private final ModuleHistory history;
  private final Dependencies dependencies;
  private final LeftOut leftOut;
  private final List<Absence> absences = new ArrayList<>();
  private final Map<String, LeftOutTest> retried = new HashMap<>();
  private final int generation;

  public Refresh(
      Recorder recorder, ModuleHistory history, Dependencies dependencies, LeftOut leftOut) {
    this.recorder = recorder;
    this.history = history;
    this.dependencies = dependencies;
    this.leftOut = leftOut;
    generation = history.recording().map(SuiteTrace::generation).orElse(0) + 1;
    for (Absence absence : history.absences()) {
      if (history.inputs().areUnchanged(absence.inputs())) {
        absences.add(absence);
        leftOut.add(absence.id(), absence.test());
      } else {
        retried.put(absence.id(), absence.test());
      }
    }
  }

  public Recording recording(List<MutantProbe> mutants) throws InterruptedException {
    Optional<Earlier> earlier =
        history
            .recording()
            .map(
                stored ->
                    new Earlier(stored, List.copyOf(retried.keySet()), mutants, dependencies));
    earlier.ifPresent(
        each -> dependencies.addOutputs(Channels.outputs(each.suite().all().map(Trace::effects))));
    if (earlier.filter(Earlier::isWhole).isPresent()) {
      return new Recording(
          recorder.testClasses(), earlier.get().suite(), dependencies, List.of(), false);
    }
    Optional<SuiteTrace> spliced =
        earlier.isPresent() ? recordPart(earlier.get()) : Optional.empty();
    SuiteTrace suite =
        spliced.isPresent() ? spliced.get() : trace(recorder.wholePass(), List.of(), earlier);
    history.save(suite, allAbsences());
    return new Recording(
        recorder.testClasses(), suite, dependencies, recorder.failedSecondTime(), true);
  }

  /** Empty if only a pass over the whole suite will do. */
  private Optional<SuiteTrace> recordPart(Earlier earlier) throws InterruptedException {
    List<Trace.Effects> effects = new ArrayList<>();
    Map<String, Trace> omitted = earlier.omissible(effects);
    for (int round = 0; round < MOST_ROUNDS && !omitted.isEmpty(); round++) {
      List<String> ids = List.copyOf(omitted.keySet());
      Pass pass = recorder.passWithout(ids);
      if (!pass.failures().isEmpty()) {
        if (!leaveOutIfKnown(pass.failures())) {
          break;
        }
        continue;
      }
      Channels channels = new Channels(dependencies);
      pass.units().forEach(unit -> effects.add(channels.of(pass.chargedTo(unit.id()))));
      Set<String> present = Set.copyOf(pass.suite());
      omitted.values().stream()
          .filter(trace -> !present.contains(trace.id()))
          .forEach(gone -> effects.add(gone.effects()));
      Map<String, Trace> stillOmissible = earlier.omissible(effects);
      if (ids.stream().filter(present::contains).allMatch(stillOmissible::containsKey)) {
        return Splice.of(
            earlier.suite(), trace(pass, ids, Optional.of(earlier)), pass.suite(), omitted);
      }
      omitted = stillOmissible;
    }
    return Optional.empty();
  }

  /** A test that fails as it did before needs no new inquiry. */
  private boolean leaveOutIfKnown(Collection<Event.Failed> failures) {
    Map<String, LeftOutTest> known = new HashMap<>();
    for (Event.Failed failure : failures) {
      LeftOutTest before = retried.get(failure.id());
      if (before == null
          || !before.failure().equals(dependencies.places().withoutPaths(failure.message()))
          || !(before.isFlaky() || recorder.skipsFailingTests())) {
        return false;
      }
      known.put(failure.id(), before);
    }
    known.forEach(leftOut::add);
    return true;
  }

  private SuiteTrace trace(Pass first, List<String> omitted, Optional<Earlier> earlier)
      throws InterruptedException {
    Set<String> unrepeated = Tracer.needlessToRepeat(first, dependencies);
    SuiteTrace made =
        recorder.repeat(
            first,
            Stream.concat(omitted.stream(), unrepeated.stream()).toList(),
            second -> new Tracer(first, second, unrepeated, dependencies, generation).trace());
    List<Trace> units =
        made.units().stream()
            .map(trace -> earlier.map(old -> old.dated(trace)).orElse(trace))
            .toList();
    return new SuiteTrace(
        generation,
        made.probes(),
        made.outside(),
        units,
        made.totals(),
        made.held(),
        made.inputs());
  }

  /** A test that failed was never seen in full, so any change gives it another try. */
  private List<Absence> allAbsences() {
    Map<String, Absence> all = new HashMap<>();
    absences.forEach(absence -> all.put(absence.id(), absence));
    leftOut.forEach(
        (id, test) ->
            all.computeIfAbsent(id, key -> absence(id, test, usedByFailures(), dependencies)));
    return List.copyOf(all.values());
  }

  private BitSet usedByFailures() {
    BitSet inputs = dependencies.everything();
    recorder.stretchesOfFailures().forEach(stretch -> inputs.or(dependencies.usedIn(stretch)));
    return inputs;
  }

  /** The stored form of a test that is left out. */
  public static Absence absence(
      String id, LeftOutTest test, BitSet inputs, Dependencies dependencies) {
    return new Absence(
        id,
        new LeftOutTest(
            test.name(),
            dependencies.places().withoutPaths(test.failure()),
            test.failures(),
            test.runs()),
        inputs);
  }
}
