package dev.mutate.runner.judging;

import dev.mutate.history.Input;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows every run, to learn what each verdict depends on. Any thread may call it. */
final class Trails {
  private final Recording recording;
  private final Dependencies dependencies;

  /** By the mutant's probe: the runs with it alone, and the last run with it in any company. */
  private final Map<Integer, List<Trail>> alone = new HashMap<>();

  private final Map<Integer, Trail> last = new HashMap<>();

  /**
   * Resources that some mutant made a library load. From its cache they serve later ones unseen.
   */
  private final BitSet strays = new BitSet();

  Trails(Recording recording, Dependencies dependencies) {
    this.recording = recording;
    this.dependencies = dependencies;
  }

  /** The observer for a run that is about to start. */
  synchronized Trail follow(List<Unit> units, List<Integer> mutants, boolean isFresh) {
    Trail trail = new Trail(recording, dependencies, units, isFresh);
    mutants.forEach(mutant -> last.put(mutant, trail));
    if (mutants.size() == 1) {
      alone.computeIfAbsent(mutants.get(0), key -> new ArrayList<>()).add(trail);
    }
    return trail;
  }

  synchronized Optional<Trail> last(int mutant) {
    return Optional.ofNullable(last.get(mutant));
  }

  /** What the runs with this mutant alone used beyond the recording. Forgets its runs. */
  synchronized BitSet takeExtras(int mutant) {
    BitSet extras = new BitSet();
    alone.getOrDefault(mutant, List.of()).forEach(trail -> extras.or(trail.extras()));
    alone.remove(mutant);
    last.remove(mutant);
    extras.stream().filter(this::isResource).forEach(strays::set);
    return dependencies.closure(extras);
  }

  synchronized BitSet strays() {
    return (BitSet) strays.clone();
  }

  private boolean isResource(int number) {
    Input input = dependencies.inputs().get(number);
    return input.kind() == Input.Kind.RESOURCE && !input.name().endsWith(".class");
  }

  /** The runs so far with this mutant alone. */
  synchronized List<Trail> runsOf(int mutant) {
    return List.copyOf(alone.getOrDefault(mutant, List.of()));
  }
}
