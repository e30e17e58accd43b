package dev.mutate.report;

import static dev.mutate.report.TerminalText.count;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Result;
import dev.mutate.model.Share;
import dev.mutate.model.Status;
import dev.mutate.model.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** A result's counts and score in sentences. They hold no text of the user's. */
public final class SummaryLines {
  private final Result result;
  private final Summary summary;
  private final List<String> lines = new ArrayList<>();

  private SummaryLines(Result result) {
    this.result = result;
    summary = result.summary();
  }

  /** The counts, the change from the last run, and what qualifies the score. */
  public static List<String> of(Result result) {
    SummaryLines made = new SummaryLines(result);
    made.addCounts();
    made.addAcceptances();
    made.addDoubts();
    return List.copyOf(made.lines);
  }

  /** The score with its formula, or why there is none. */
  public static String score(Summary summary) {
    if (summary.score().isEmpty()) {
      return summary.total() == 0
          ? "none, since no mutant was judged"
          : "none, since every judged mutant is equivalent";
    }
    return percent(summary.score())
        + (" = " + summary.killed() + " killed")
        + (" / (" + summary.total() + " total - " + summary.equivalent() + " equivalent)")
        + ("; strict score: " + percent(summary.strictScore()));
  }

  public static String percent(OptionalDouble score) {
    return score.isEmpty() ? "-" : String.format(Locale.ROOT, "%.2f%%", score.getAsDouble());
  }

  private void addCounts() {
    if (summary.total() > 0) {
      lines.add(count(summary.total(), "mutant") + ": " + String.join(", ", counts()));
    }
    RelationLines.count(result).ifPresent(lines::add);
    IgnoreLines.count(result).ifPresent(lines::add);
    Share share = result.share();
    if (share != null) {
      lines.add(
          "This is shard "
              + share.shard()
              + " of "
              + count(share.order().size(), "mutant")
              + ". 'mutate merge' gives the score of all.");
    }
    int unchanged = result.unchanged().size();
    if (unchanged > 0) {
      lines.add(
          count(unchanged, "mutant")
              + " left out by --since, which "
              + (result.mutants().isEmpty()
                  ? "found none that changed."
                  : "keeps those that the change concerns."));
    }
    RerunLines.reuse(result).ifPresent(lines::add);
    if (result.change() != null) {
      lines.add(RerunLines.change(result.change(), summary.score()));
    }
  }

  private List<String> counts() {
    List<String> counts = new ArrayList<>();
    String timedOut = summary.timedOut() > 0 ? " (" + summary.timedOut() + " timed out)" : "";
    counts.add(summary.killed() + " killed" + timedOut);
    counts.add(summary.survived() + " survived");
    counts.add(summary.notCovered() + " not covered");
    if (summary.equivalent() > 0) {
      String levels =
          FlagLines.byLevel(
              result.mutants().stream()
                  .filter(each -> each.verdict().status() == Status.EQUIVALENT)
                  .toList());
      counts.add(
          summary.equivalent() + " equivalent" + (levels.isEmpty() ? "" : " (" + levels + ")"));
    }
    return counts;
  }

  private void addAcceptances() {
    addIfAny(
        each -> each.isMissed() && !each.isOpen(),
        "known gap",
        " accepted: not listed, but counted against the score.");
    addIfAny(
        each -> each.verdict().status().isKill() && FlagLines.isAccepted(each),
        "mutant",
        " accepted as equivalent but killed: the kill counts.");
  }

  private void addDoubts() {
    addIfAny(
        FlagLines::isFalse, "false flag", ": flagged as equivalent but killed. The kill counts.");
    long unconfirmed = howMany(each -> each.verdict().unconfirmed());
    if (unconfirmed > 0) {
      lines.add(
          count(unconfirmed, "survivor")
              + " unconfirmed: a fresh run of the whole suite might still kill "
              + (unconfirmed == 1 ? "it." : "them."));
    }
    if (!summary.complete()) {
      lines.add(count(summary.pending(), "mutant") + " pending: the score is incomplete.");
    }
  }

  private void addIfAny(Predicate<JudgedMutant> kind, String noun, String rest) {
    long found = howMany(kind);
    if (found > 0) {
      lines.add(count(found, noun) + rest);
    }
  }

  private long howMany(Predicate<JudgedMutant> kind) {
    return result.mutants().stream().filter(kind).count();
  }
}
