package dev.mutate.protocol;

import java.util.List;

/**
 * What one searcher is to do. A <em>member</em> is a method or constructor, named as in {@code
 * com.acme.Slots#merge(II)I}.
 *
 * @param calls the file with the calls that the project's tests made
 * @param news the file for what it finds
 * @param deadline by the clock, in milliseconds
 */
public record Brief(
    Project project,
    List<Site> sites,
    Rules rules,
    String calls,
    String news,
    long seed,
    long deadline) {
  /**
   * The code to search.
   *
   * @param archive its woven classes
   * @param classPath its resources and libraries
   * @param settings the static fields, as {@code com.acme.Slots#limit}, that a test must leave as
   *     it found them
   */
  public record Project(
      String archive,
      int probes,
      List<String> classPath,
      List<String> settings,
      List<Parameters> parameters,
      Framework framework) {}

  /** The names of a member's parameters. */
  public record Parameters(String member, List<String> names) {}

  /**
   * What may be called.
   *
   * @param allowed what the agent's fence lets through
   */
  public record Rules(List<String> banned, List<String> allowed) {}

  /**
   * A method with mutants to kill.
   *
   * @param firstProbe the first of its mutants' probes, wanted or not
   * @param callers itself and the methods above it, the nearest first
   * @param words the strings and characters that it and those name
   * @param numbers likewise, in decimal
   */
  public record Site(
      String className,
      int firstProbe,
      List<Target> targets,
      List<Caller> callers,
      List<String> words,
      List<String> numbers) {}

  /** A mutant. */
  public record Target(String id, int probe) {}

  /**
   * A method from which a site can be reached.
   *
   * @param probe the one at its start
   * @param depth in calls
   */
  public record Caller(String member, int probe, int depth) {}

  /** What the project's tests are written in. */
  public enum Framework {
    JUPITER,
    JUNIT_4,
    /** It lacks {@code assertThrows}. */
    JUNIT_4_12,
    TESTNG
  }
}
