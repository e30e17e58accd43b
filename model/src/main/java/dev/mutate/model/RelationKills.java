package dev.mutate.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * All the mutants that one relation kills, whichever test or relation killed them first.
 *
 * @param name as a verdict has it, such as {@code com.acme.SlotRelations#order is irrelevant}
 */
public record RelationKills(String name, List<Kill> kills) {
  /**
   * One of them.
   *
   * @param mutant its id
   * @param counterexample the shrunk input and what came of it, or else how the relation ended
   * @param isByTest whether a test kills it too
   * @param isUnique whether no test and no other relation does
   */
  public record Kill(String mutant, String counterexample, boolean isByTest, boolean isUnique) {}

  public RelationKills {
    kills = List.copyOf(kills);
  }

  public List<Kill> unique() {
    return kills.stream().filter(Kill::isUnique).toList();
  }

  /** The kill that says most for the relation. */
  public Optional<Kill> example() {
    return kills.stream()
        .min(Comparator.comparing((Kill kill) -> !kill.isUnique()).thenComparing(Kill::isByTest));
  }
}
