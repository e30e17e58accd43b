package dev.mutate.protocol;

import java.util.List;

/** What the coordinator tells a worker. */
public sealed interface Request {

  /**
   * The first request.
   *
   * @param roots the project's classes and tests, which a new class loader loads again
   * @param tests regular expressions for names such as {@code com/acme/SlotsTest.class#merges}
   * @param loadMillis how long a plugin may take to give its relations
   */
  record Setup(
      List<String> roots, Choice tags, Choice tests, Choice engines, long seed, long loadMillis)
      implements Request {}

  /**
   * What to take and what to leave.
   *
   * @param includes empty for everything
   */
  record Choice(List<String> includes, List<String> excludes) {}

  /**
   * Runs tests, and ends with {@link Event.Finished}.
   *
   * @param mutants the probes to turn on
   * @param limits what each unit may take
   */
  record Run(
      Selection tests,
      List<Integer> mutants,
      Loader loader,
      Watch watch,
      Limits limits,
      Manners manners)
      implements Request {}

  /**
   * When a test is stopped.
   *
   * @param units by their ids
   * @param other for all that happens around them
   * @param overtime the steps that may follow an allowance, where allocated memory counts too
   */
  record Limits(List<Allowance> units, Allowance other, long overtime) {
    public static final Limits NONE =
        new Limits(List.of(), new Allowance("", Long.MAX_VALUE, Long.MAX_VALUE), 0);
  }

  /**
   * What one unit may take.
   *
   * @param steps calls and turns of loops
   * @param stuckMillis how long all its threads may wait for each other
   */
  record Allowance(String id, long steps, long stuckMillis) {}

  /** Names an archive whose classes a new class loader gets in place of the woven ones. */
  record Overlay(String archive) implements Request {}

  /** Answers {@link Event.Waiting}. */
  record Proceed() implements Request {}

  /** Asks a worker whose test does not end for {@link Event.SoFar}. */
  record Account() implements Request {}

  /**
   * Which tests to run.
   *
   * @param classes their names, or for a plugin that is no test class, its {@link RelationIds id}
   * @param ids the JUnit Platform's unique ids
   * @param leftOut the ids of tests and containers that must not run
   */
  record Selection(List<String> classes, List<String> ids, List<String> leftOut) {}

  /**
   * What the recording learned about the suite's effects.
   *
   * @param guardedClasses the test classes that must ask before they run
   * @param usualChanges the changes to the JDK's state that unmutated tests leave behind too
   */
  record Manners(List<String> guardedClasses, List<String> usualChanges) {
    public static final Manners NONE = new Manners(List.of(), List.of());
  }

  /** Whose copy of the project's classes to use, and so, whose static state. */
  enum Loader {
    /** The long-lived one: at first the application's. */
    WARM,
    /** A new one, which becomes the long-lived one. */
    NEW_WARM,
    /** A new one for a short while. */
    NEW_SCRATCH,
    /** The last of those. */
    SCRATCH
  }

  /** Which probes to report in {@link Event.Measured}. */
  enum Watch {
    /** Those of methods: under a mutant all, and else the ones that static initializers call. */
    METHODS,
    MUTANTS_THAT_ARE_ON,
    EVERYTHING,
    /** None, but {@link Event.Seen} tells what the classes of an {@link Overlay} saw. */
    VALUES
  }
}
