package dev.mutate.report.page;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Verdict;
import java.util.StringJoiner;

/** What the schema has no field for, as lines of text: the hint, equivalence and acceptance. */
final class StatusReason {
  /** A failure's message can quote a whole document, and does so for each mutant. */
  private static final int MAX_MESSAGE = 500;

  private StatusReason() {}

  /**
   * Empty if there is nothing to say.
   *
   * @param listed how many of the tests that reach the mutant are in its list
   */
  static String of(JudgedMutant judged, int listed) {
    StringJoiner lines = new StringJoiner("\n");
    Verdict verdict = judged.verdict();
    Equivalence claim = judged.equivalence();
    Hint hint = judged.explanation().hint();
    if (verdict.status() == Status.EQUIVALENT && claim != null) {
      lines.add("Equivalent, " + grounds(claim));
    } else {
      if (judged.isMissed() && hint != null) {
        lines.add(hint.text());
        if (hint.test() != null) {
          lines.add("Test to extend: " + hint.test());
        }
      } else if (verdict.reason() != null) {
        lines.add(brief(verdict.reason()));
      }
      if (claim != null) {
        lines.add("Flagged as equivalent but not set aside, " + grounds(claim));
      }
    }
    if (judged.knownGap() != null) {
      lines.add("Accepted as a known gap: " + judged.knownGap());
    }
    if (verdict.unconfirmed()) {
      lines.add("Unconfirmed: a fresh run of the whole suite might still kill it.");
    }
    int reaching = judged.explanation().reachedBy().size();
    if (listed < reaching) {
      lines.add("The list of covering tests is cut: it has " + listed + " of " + reaching + ".");
    }
    Suggestion suggestion = judged.explanation().suggestion();
    if (suggestion != null) {
      lines.add("Suggested test, in " + suggestion.file() + ". " + Suggestion.CAVEAT);
      lines.add(suggestion.source());
    }
    return lines.toString();
  }

  /** Such as {@code proven by equal-at-boundary: both branches give a}. */
  static String grounds(Equivalence claim) {
    String rule = claim.level() == Equivalence.Level.ACCEPTED ? "" : " by " + claim.rule();
    return claim.level().label() + rule + ": " + claim.reason();
  }

  private static String brief(String message) {
    return message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message;
  }
}
