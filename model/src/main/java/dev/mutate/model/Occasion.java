package dev.mutate.model;

import java.util.Locale;

/** Why a verdict had to be reached in this run, or that it did not. */
public enum Occasion {
  REUSED,
  /** The history has no verdict for the mutant. */
  NEW,
  CODE,
  TESTS,
  /** A resource, a file or an environment variable changed. */
  DATA,
  LIBRARIES,
  JDK,
  OPTIONS,
  /** Mutate itself changed. */
  VERSION,
  /** The survivor's own tests are as they were, but it had to be confirmed against others. */
  CONFIRMATION;

  /** The name that reports show. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
