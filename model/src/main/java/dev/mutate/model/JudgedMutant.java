package dev.mutate.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A mutant with its verdict.
 *
 * @param equivalence stays on a mutant that is then killed, so that a false claim is visible
 * @param knownGap the user's reason for accepting that no test kills it
 */
public record JudgedMutant(
    Mutant mutant,
    Verdict verdict,
    @Nullable Equivalence equivalence,
    @Nullable String knownGap,
    Explanation explanation) {
  public JudgedMutant(Mutant mutant, Verdict verdict) {
    this(mutant, verdict, null, null, Explanation.NONE);
  }

  /** Whether it survived or is not covered, and nobody has accepted that. */
  public boolean isOpen() {
    return isMissed() && knownGap == null;
  }

  /** A kill stands, and so does the lack of a verdict, which might have been a kill. */
  public JudgedMutant withEquivalence(Equivalence claim) {
    Verdict setAside =
        new Verdict(
            Status.EQUIVALENT,
            null,
            verdict.reason(),
            verdict.executed(),
            verdict.unconfirmed(),
            verdict.occasion());
    Explanation unhinted = new Explanation(explanation.edit(), explanation.reachedBy(), null);
    return new JudgedMutant(mutant, isMissed() ? setAside : verdict, claim, knownGap, unhinted);
  }

  /** With what the analysis said, which does not yet set it aside. */
  public JudgedMutant withFlag(Equivalence flag) {
    return new JudgedMutant(mutant, verdict, flag, knownGap, explanation);
  }

  /** Set aside if it has a flag of these levels, unless the user knows it for a gap. */
  public JudgedMutant trusting(Set<Equivalence.Level> levels) {
    return equivalence != null && levels.contains(equivalence.level()) && knownGap == null
        ? withEquivalence(equivalence)
        : this;
  }

  public JudgedMutant withKnownGap(String reason) {
    return new JudgedMutant(mutant, verdict, equivalence, reason, explanation);
  }

  public JudgedMutant withExplanation(Explanation found) {
    return new JudgedMutant(mutant, verdict, equivalence, knownGap, found);
  }

  /** With a test that kills it, which refutes any claim that none can; or without one. */
  JudgedMutant withSuggestion(@Nullable Suggestion test) {
    Explanation explained =
        new Explanation(explanation.edit(), explanation.reachedBy(), explanation.hint(), test);
    if (test == null) {
      return withExplanation(explained);
    }
    boolean isReached =
        verdict.executed() || verdict.reason() != null || !explanation.reachedBy().isEmpty();
    Verdict missed =
        new Verdict(
            isReached ? Status.SURVIVED : Status.NOT_COVERED,
            null,
            verdict.reason(),
            verdict.executed(),
            verdict.unconfirmed(),
            verdict.occasion());
    return new JudgedMutant(mutant, isMissed() ? verdict : missed, null, knownGap, explained);
  }

  /** Whether it survived or is not covered, accepted or not. */
  public boolean isMissed() {
    return verdict.status() == Status.SURVIVED || verdict.status() == Status.NOT_COVERED;
  }
}
