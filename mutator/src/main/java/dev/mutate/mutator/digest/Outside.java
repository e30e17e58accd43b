package dev.mutate.mutator.digest;

/**
 * What code may do to state that is not in the project's classes: a library's, the JDK's, a file.
 */
public enum Outside {
  NOTHING,
  READS,
  /** It may leave something where a new class loader does not reset it. */
  WRITES;

  /** What this and the other may do together. */
  public Outside and(Outside other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
