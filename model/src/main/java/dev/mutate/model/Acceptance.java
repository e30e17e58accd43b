package dev.mutate.model;

/**
 * A user's word on one reviewed mutant. The id and the hash decide what it applies to. The other
 * names are for readers, and for telling whether a run would have made the mutant.
 *
 * @param id the mutant's id or a start of it, in lower case
 * @param descriptor empty if it is unknown
 * @param methodHash the method's code as it was reviewed
 * @param equivalent whether no test could kill the mutant; if not, it is a known gap
 */
public record Acceptance(
    String id,
    String className,
    String method,
    String descriptor,
    String operator,
    String description,
    String methodHash,
    boolean equivalent,
    String reason) {
  /** The file at the project root that holds them. */
  public static final String FILE = "mutate-accepted.toml";
}
