package dev.mutate.model;

import org.jspecify.annotations.Nullable;

/**
 * A mutant's status and the evidence for it.
 *
 * @param killedBy the test that noticed the mutant, such as {@code com.acme.SlotsTest#merges}
 * @param reason how that test failed, why no test had to run, or the cause of an error
 * @param executed whether this run ran a test with this mutant on
 * @param unconfirmed whether this is a survivor that the whole suite might still kill
 */
public record Verdict(
    Status status,
    @Nullable String killedBy,
    @Nullable String reason,
    boolean executed,
    boolean unconfirmed,
    Occasion occasion) {
  public static final Verdict PENDING = new Verdict(Status.PENDING, null, null, false, false);
  public static final Verdict NOT_COVERED =
      new Verdict(Status.NOT_COVERED, null, null, false, false);
  public static final Verdict SURVIVED = new Verdict(Status.SURVIVED, null, null, true, false);
  public static final Verdict UNCONFIRMED = new Verdict(Status.SURVIVED, null, null, true, true);
  public static final Verdict NEVER_INFECTED =
      new Verdict(Status.SURVIVED, null, "no test makes it give another value", false, false);

  private Verdict(
      Status status,
      @Nullable String killedBy,
      @Nullable String reason,
      boolean executed,
      boolean unconfirmed) {
    this(status, killedBy, reason, executed, unconfirmed, Occasion.NEW);
  }

  /** The same verdict, reached on this occasion. */
  public Verdict on(Occasion when) {
    return new Verdict(
        status, killedBy, reason, executed && when != Occasion.REUSED, unconfirmed, when);
  }

  public boolean isReused() {
    return occasion == Occasion.REUSED;
  }

  public static Verdict killed(String test, String reason) {
    return new Verdict(Status.KILLED, test, reason, true, false);
  }

  public static Verdict timedOut(String test, String reason) {
    return new Verdict(Status.TIMED_OUT, test, reason, true, false);
  }

  /** How a mutant starts: pending, unless it is ignored. */
  public static Verdict before(Mutant mutant) {
    Ignore ignore = mutant.ignore();
    return ignore == null
        ? PENDING
        : new Verdict(Status.IGNORED, null, ignore.reason(), false, false);
  }

  public static Verdict error(String cause) {
    return new Verdict(Status.ERROR, null, cause, false, false);
  }
}
