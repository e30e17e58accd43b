package dev.mutate.metamorphic;

import java.util.OptionalInt;

/**
 * Something that must be true of a method's answers, for any input. It is immutable.
 *
 * <pre>{@code
 * Relation.named("order is irrelevant")
 *     .given(Arbitraries.integers().list())
 *     .on(Statistics::median)
 *     .followUp(FollowUps.permute())
 *     .expect(Expectations.equal())
 * }</pre>
 */
public final class Relation {
  private static final int TRIES = 200;
  private static final int TRIES_FOR_A_RATE = 1000;

  private final Claim<?, ?> claim;
  private final OptionalInt tries;
  private final double rate;
  private final boolean shrinks;

  Relation(Claim<?, ?> claim) {
    this(claim, OptionalInt.empty(), 1, true);
  }

  private Relation(Claim<?, ?> claim, OptionalInt tries, double rate, boolean shrinks) {
    this.claim = claim;
    this.tries = tries;
    this.rate = rate;
    this.shrinks = shrinks;
  }

  /** Starts a relation. Reports show its name. */
  public static Named named(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A relation needs a name that is not blank.");
    }
    return new Named(name.strip());
  }

  public String name() {
    return claim.name();
  }

  /** Sets how many inputs a check draws. Default: 200, or 1,000 with a rate. */
  public Relation tries(int count) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "'" + name() + "' needs 1 try or more, not " + count + ".");
    }
    return new Relation(claim, OptionalInt.of(count), rate, shrinks);
  }

  /**
   * For code that is not deterministic: the relation is violated only if it holds so seldom that a
   * true rate this high would show that in less than one check of a million.
   *
   * @param share above 0, and at most 1
   */
  public Relation holdingAtRate(double share) {
    if (!(share > 0 && share <= 1)) {
      throw new IllegalArgumentException(
          "'"
              + name()
              + "' has the rate "
              + share
              + ". Give one above 0 and at most 1, such as 0.95.");
    }
    return new Relation(claim, tries, share, shrinks);
  }

  /** Reports a counterexample as it was drawn, for a method that is too slow to shrink it. */
  public Relation unshrunk() {
    return new Relation(claim, tries, rate, false);
  }

  /** Checks the relation on this thread. The same seed draws the same inputs and choices. */
  public Finding check(long seed) {
    int count = tries.orElse(rate < 1 ? TRIES_FOR_A_RATE : TRIES);
    return new Check<>(claim, seed, rate, shrinks).run(count);
  }

  @Override
  public String toString() {
    return name();
  }
}
