package dev.mutate.model;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How mutants are judged.
 *
 * @param java the launcher of the test JVM; null for the one that runs Mutate
 * @param timeout the extra time that a test gets under a mutant
 * @param maxTime the time for the whole run; null for no limit
 * @param logs the folder for the tests' output
 */
public record Settings(
    TestScope tests,
    int jobs,
    @Nullable Path java,
    boolean skipFailingTests,
    Isolation isolation,
    Confirmation confirmation,
    Duration timeout,
    @Nullable Duration maxTime,
    long seed,
    Path logs) {
  private static final int RELATION_TIMEOUTS = 10;

  public Settings withTests(TestScope chosen) {
    return new Settings(
        chosen,
        jobs,
        java,
        skipFailingTests,
        isolation,
        confirmation,
        timeout,
        maxTime,
        seed,
        logs);
  }

  /** How long a plugin may take to load, and a relation to be checked without a mutant. */
  public Duration relationLimit() {
    return timeout.multipliedBy(RELATION_TIMEOUTS);
  }

  /** How far apart mutants are kept. */
  public enum Isolation {
    /** Woven mutants in long-lived workers, checked in fresh ones. */
    FAST,
    /** A fresh JVM, one edited class and the whole suite for each mutant. */
    FULL
  }

  /** Which tests confirm survivors in a fresh JVM. */
  public enum Confirmation {
    SUITE,
    REACHING,
    NONE
  }
}
