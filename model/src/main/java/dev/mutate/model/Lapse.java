package dev.mutate.model;

import java.util.Locale;

/** An acceptance that has no effect any more. */
public record Lapse(Acceptance acceptance, Cause cause) {
  /** Why it has none. */
  public enum Cause {
    METHOD_CHANGED("Its method has changed. Review it and accept it again, or delete the entry."),
    MUTANT_GONE("The code no longer has this mutant. Delete the entry."),
    AMBIGUOUS_ID(
        "Several mutants have an id that starts so. Give more of it, or delete the entry.");

    private final String advice;

    Cause(String advice) {
      this.advice = advice;
    }

    /** The name that reports show. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The cause and the way out, in sentences. */
    public String advice() {
      return advice;
    }
  }
}
