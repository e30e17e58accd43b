package dev.mutate.model;

import java.util.Locale;

/** What became of a mutant. */
public enum Status {
  KILLED,
  TIMED_OUT,
  SURVIVED,
  NOT_COVERED,
  EQUIVALENT,
  IGNORED,
  ERROR,
  PENDING;

  /** The name that reports show. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether the tests noticed the mutant. */
  public boolean isKill() {
    return this == KILLED || this == TIMED_OUT;
  }
}
