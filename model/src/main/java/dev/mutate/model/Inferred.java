package dev.mutate.model;

import java.util.List;

/**
 * The relations that were inferred for one method.
 *
 * @param method as {@code --include} takes it
 * @param killed how many of its own mutants the inferred relations kill
 * @param relations each with its kills, in any method
 * @param reason why it has none; else empty
 */
public record Inferred(
    String method, int mutants, int killed, List<RelationKills> relations, String reason) {
  public Inferred {
    relations = List.copyOf(relations);
  }
}
