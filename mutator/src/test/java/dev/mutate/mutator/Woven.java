package dev.mutate.mutator;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A woven class, loaded, and the switches of its mutants. Only the newest one can run. */
final class Woven {
  private final WovenClass woven;
  private final Class<?> type;

  Woven(Program program, String name) {
    woven = program.weave(name);
    type = program.load(name, woven.classFile());
    Agent.reset();
  }

  List<MutantProbe> mutants() {
    return woven.mutants();
  }

  /** The class with one mutant on. */
  Class<?> with(MutantProbe mutant) {
    Agent.turnOn(mutant.number());
    return type;
  }

  /** The class with no mutant on, and all of them watched from now. */
  Class<?> watched() {
    Agent.watchAll();
    Agent.takeHits();
    return type;
  }

  /** The probes that were infected since {@link #watched}. */
  Set<Integer> takeInfected() {
    int[] hits = Agent.takeHits();
    Set<Integer> infected = new HashSet<>();
    for (int i = 0; i < hits.length; i += 2) {
      if (hits[i] % 2 == 1) {
        infected.add(hits[i] / 2);
      }
    }
    return infected;
  }
}
