package dev.mutate.runner.judging;

import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.protocol.Event;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Hits;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Outcome;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one run of tests used: up to its failure, and beyond what the recording says. */
final class Trail implements Consumer<Event> {
  private final Recording recording;
  private final Dependencies dependencies;
  private final List<Unit> ordered;
  private final boolean isFresh;
  private final BitSet entered = new BitSet();

  /** By the id of a unit or container. */
  private final Map<String, BitSet> extras = new HashMap<>();

  private final Set<String> changingJdk = new HashSet<>();
  private final Set<String> infected = new HashSet<>();
  private final BitSet untilFailure = new BitSet();
  private String current = "";
  private boolean isComplete;

  /**
   * Starts a trail.
   *
   * @param isFresh whether the run has a JVM of its own
   */
  Trail(Recording recording, Dependencies dependencies, List<Unit> ordered, boolean isFresh) {
    this.recording = recording;
    this.dependencies = dependencies;
    this.ordered = ordered;
    this.isFresh = isFresh;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Entered start && !isComplete) {
      current = start.id();
      recording
          .unitAt(current)
          .filter(unit -> unit.id().equals(current))
          .ifPresent(unit -> entered.set(unit.index()));
    } else if (event instanceof Event.Measured stretch) {
      add(stretch.id(), stretch);
    } else if (event instanceof Event.SoFar account) {
      account.parts().forEach(part -> add(current, part));
      isComplete = true;
    } else if (event instanceof Event.Finished) {
      isComplete = true;
    }
  }

  private void add(String id, Event.Measured stretch) {
    if (!stretch.jdkChanges().stream().allMatch(recording::isUsualThread)) {
      changingJdk.add(id);
    }
    Hits.forEach(
        stretch,
        (slot, count) -> {
          if (Hits.isInfection(slot) && dependencies.probes().method(Hits.probe(slot)).isEmpty()) {
            infected.add(id);
          }
        });
    BitSet used = dependencies.usedIn(stretch);
    if (stretch.isOfInitializer()) {
      used.set(dependencies.noteInitializer(stretch));
    }
    if (!isComplete) {
      untilFailure.or(used);
    }
    used.andNot(recording.unitAt(id).map(recording::trace).orElse(recording.outside()).inputs());
    if (!used.isEmpty()) {
      extras.computeIfAbsent(id, key -> new BitSet()).or(used);
    }
  }

  /** False if the JVM ended, or hung, without a word on what it had used. */
  boolean isComplete() {
    return isComplete;
  }

  BitSet extras() {
    return extrasBeyond(id -> new BitSet());
  }

  /**
   * The ids of the units and containers that left the JDK changed, or an unusual thread, where that
   * was watched.
   */
  Set<String> changingJdk() {
    return changingJdk;
  }

  /** The ids of the units and containers that infected a mutant that was on. */
  Set<String> infected() {
    return infected;
  }

  /** The methods that each unit or container entered beyond the recording, by its id. */
  Map<String, List<MethodDigest>> strayMethods() {
    Map<String, List<MethodDigest>> methods = new HashMap<>();
    extras.forEach(
        (id, used) ->
            methods.put(
                id,
                used.stream()
                    .mapToObj(dependencies.inputs()::get)
                    .flatMap(input -> dependencies.codebase().methodWithKey(input.name()).stream())
                    .map(Codebase.Member::method)
                    .toList()));
    return methods;
  }

  /** Without those that something else explains, in each unit or container. */
  BitSet extrasBeyond(Function<String, BitSet> explained) {
    BitSet all = new BitSet();
    extras.forEach(
        (id, used) -> {
          BitSet rest = (BitSet) used.clone();
          rest.andNot(explained.apply(id));
          all.or(rest);
        });
    return all;
  }

  /** What the failure that ended this run depends on. */
  BitSet inputsOfFailure(Outcome failure) {
    BitSet inputs = dependencies.closure(untilFailure);
    // A class's set-up, or discovery, may have failed before the units that it is recorded with.
    Optional<Unit> around = recording.unitAt(failure.id());
    Stream.concat(
            recording.units(entered).stream(),
            around.isEmpty() ? ordered.stream() : around.stream())
        .forEach(unit -> inputs.or(recording.trace(unit).unseen()));
    inputs.or(recording.inputsOfWritersFor(failure.id()));
    if (around.isEmpty()) {
      inputs.or(recording.outside().inputs());
    }
    if (isFresh) {
      // A new test before the killer could undo what the kill needs.
      inputs.or(dependencies.suite());
    }
    // Off the recorded path, a static field can hold what any code left in the long-lived worker.
    if (!isComplete || (!isFresh && dependencies.useStaticState(extras()))) {
      inputs.or(dependencies.everything());
    }
    return inputs;
  }
}
