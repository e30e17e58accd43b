package dev.mutate.model;

import java.util.Locale;

/**
 * A claim, made before any test ran, that no test can kill a mutant.
 *
 * @param rule the name of the rule that makes the claim
 */
public record Equivalence(Level level, String rule, String reason) {
  /** What the claim rests on. */
  public enum Level {
    PROVEN,
    LIKELY,
    /** The user's word. */
    ACCEPTED;

    /** The name that reports show. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Equivalence accepted(String reason) {
    return new Equivalence(Level.ACCEPTED, "accepted", reason);
  }
}
