package dev.mutate.history;

/**
 * One version of something that a test or a verdict depends on.
 *
 * @param name the same in every folder and on every machine
 * @param hash of its content, or of its absence
 */
public record Input(Kind kind, String name, long hash) {
  /** What is named. The history stores these constants by name. */
  public enum Kind {
    METHOD,
    /** A class's modifiers, supertypes, annotations and overrides. */
    CLASS,
    /** What reflection shows of a class. */
    MEMBERS,
    /** The declarations of a test class, or of its methods of one name. */
    TESTS,
    RESOURCE,
    FILE,
    /** The names in a folder. */
    LISTING,
    VARIABLE,
    /** All of one sort, for when nothing finer is known. */
    WHOLE,
    /** What every test runs on: the libraries, the JDK, the options and Mutate. */
    SETUP
  }
}
