package dev.mutate.runner.workers;

/**
 * How a run of some tests went. Anything but a pass describes the first thing that went wrong.
 *
 * @param id the test or container that was running; empty if none was
 */
public record Outcome(Kind kind, String id, String name, String message) {
  public static final Outcome PASSED = new Outcome(Kind.PASSED, "", "", "");

  /** The ways in which a run can end. */
  public enum Kind {
    PASSED,
    FAILED,
    /** A test used up its steps. */
    OVERRAN,
    /** A test used up its time. */
    HUNG,
    /** A test was stopped while all threads were waiting, which no load on the machine explains. */
    BLOCKED,
    /** The JVM exited or crashed. */
    DIED
  }

  /** Whether a test was stopped, by the count or by the clock. */
  public boolean isTimeout() {
    return kind == Kind.OVERRAN || kind == Kind.HUNG || kind == Kind.BLOCKED;
  }

  public boolean passed() {
    return kind == Kind.PASSED;
  }
}
