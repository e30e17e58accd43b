package dev.mutate.protocol;

import java.util.List;

/**
 * What a worker tells the coordinator. A <em>unit</em> is the smallest part of a suite that may run
 * by itself: a test method with all its rows, or a class whose tests share state.
 */
public sealed interface Event {

  /**
   * What was discovered. Sent when all is watched.
   *
   * @param units those that will run, in their order
   * @param suite the ids of all tests and containers in the suite's order, left out or not
   */
  record Planned(List<PlannedUnit> units, List<String> suite) implements Event {}

  /**
   * A unit.
   *
   * @param classId the id of the outermost container around it, or its own
   * @param classes those that hold its test methods
   */
  record PlannedUnit(
      String id, String name, String classId, String className, List<String> classes) {}

  /** A unit, or a container of units, starts. */
  record Entered(String id, String name) implements Event {}

  /**
   * What a unit did, or a container outside its units. The id is empty for what belongs to neither.
   *
   * @param initializer the probe of the static initializer that did this part of it, or -1
   * @param hits pairs of a probe's slot and its count
   * @param read the files, resources and the like that it only read
   * @param changed the files that it changed and the ports that it bound
   * @param jdkChanges what it left changed in the JDK
   */
  @SuppressWarnings("ArrayRecordComponent") // Boxed, a large suite's hits would fill the heap.
  record Measured(
      String id,
      int initializer,
      long nanos,
      long steps,
      int[] hits,
      List<String> read,
      List<String> changed,
      List<String> jdkChanges)
      implements Event {
    public boolean isOfInitializer() {
      return initializer >= 0;
    }
  }

  /** The values at watched points in a unit, or in a container outside its units. */
  record Seen(String id, List<Sample> samples) implements Event {}

  /**
   * Values that passed a point together.
   *
   * @param distance the bits of a double that is 0 or more, which sort as it does
   */
  record Sample(int point, String shape, long distance, List<String> values) {}

  /**
   * What has been done and not yet measured. Sent under a mutant where the run may end early.
   *
   * @param isBlocked whether the test waits without a limit, and no thread is at work
   */
  record SoFar(List<Measured> parts, boolean isBlocked) implements Event {}

  /**
   * A test or a container failed.
   *
   * @param id the smallest part around the failure that can be left out; empty if discovery failed
   * @param missingClass the class that could not be found or is too new, if that was the cause
   */
  record Failed(String id, String name, String message, String missingClass) implements Event {}

  /**
   * What the check of a relation found. Sent when all is watched.
   *
   * @param status the name of a constant of the API's {@code Finding.Status}
   * @param lines the summary, then the evidence
   */
  record Checked(String id, String status, List<String> lines) implements Event {}

  /** What was last entered has used up its steps. */
  record Overran() implements Event {}

  /** What was last entered waits for something that no thread is left to do. */
  record Stuck() implements Event {}

  /** A guarded class is about to run, and waits for {@link Request.Proceed}. */
  record Waiting(String className) implements Event {}

  /** That class is done. */
  record Released(String className) implements Event {}

  /** A class runs without its mutants. */
  record NotInstalled(String className, String cause) implements Event {}

  /**
   * The run is over.
   *
   * @param isFit false if this JVM should run no more tests
   */
  record Finished(boolean isFit) implements Event {}
}
