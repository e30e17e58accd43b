package dev.mutate.report;

import static dev.mutate.report.TerminalText.brief;
import static dev.mutate.report.TerminalText.count;
import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Change;
import dev.mutate.model.Equivalence;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A result for people to read. Its length is bounded, and the score comes last, where eyes land.
 */
public final class TerminalReport {
  /** Survivors take these lines first, and uncovered mutants the rest. */
  private static final int MAX_UNKILLED = 15;

  private static final int MAX_PROBLEMS = 10;
  private static final int MAX_NEWLY_KILLED = 5;
  private static final int MAX_EQUIVALENT = 5;

  private final Result result;
  private final MutantLines lines;
  private final PrintWriter out;

  private TerminalReport(Result result, List<ProjectModule> modules, PrintWriter out) {
    this.result = result;
    this.lines = new MutantLines(modules);
    this.out = out;
  }

  /** Prints the outcome of {@code mutate run}. */
  public static void print(Result result, List<ProjectModule> modules, PrintWriter out) {
    TerminalReport report = new TerminalReport(result, modules, out);
    ClassTable.print(result.mutants(), out);
    report.printFlags();
    report.printUnkilled();
    report.printChange();
    report.printProblems();
    report.printKilledAcceptances();
    report.printLapses();
    report.printSummary();
    out.flush();
  }

  /** Prints one line for each mutant, then their count. */
  public static void list(Result result, List<ProjectModule> modules, PrintWriter out) {
    TerminalReport report = new TerminalReport(result, modules, out);
    // Not println, which may flush: a large project has a million lines.
    result.mutants().forEach(each -> out.print(report.withFlag(each) + System.lineSeparator()));
    if (!result.lapses().isEmpty()) {
      out.println();
      report.printLapses();
    }
    String flagged = FlagLines.byLevel(result.mutants());
    out.println(
        count(result.mutants().size(), "mutant")
            + (flagged.isEmpty() ? "" : "; flagged as equivalent: " + flagged));
    IgnoreLines.count(result).ifPresent(out::println);
    out.flush();
  }

  private String withFlag(JudgedMutant judged) {
    return lines.of(judged.mutant())
        + FlagLines.of(judged)
            .map(FlagLines::text)
            .or(() -> IgnoreLines.of(judged.mutant()))
            .map(text -> System.lineSeparator() + "    " + text)
            .orElse("");
  }

  private List<JudgedMutant> falseFlags() {
    return matching(each -> isKilled(each) && FlagLines.of(each).isPresent());
  }

  private void printFlags() {
    section(
        "Equivalent",
        having(Status.EQUIVALENT).stream().filter(each -> FlagLines.of(each).isPresent()).toList(),
        MAX_EQUIVALENT,
        this::withFlag);
    section(
        "Flagged as equivalent but killed",
        falseFlags(),
        MAX_PROBLEMS,
        each -> withFlag(each) + below("killed by " + each.verdict().killedBy()));
  }

  private void printUnkilled() {
    List<JudgedMutant> survivors = open(Status.SURVIVED);
    section("Survived", survivors, MAX_UNKILLED, this::withFlag);
    section(
        "Not covered", open(Status.NOT_COVERED), MAX_UNKILLED - survivors.size(), this::withFlag);
  }

  private void printChange() {
    Change change = result.change();
    if (change != null) {
      section("Newly killed", change.newlyKilled(), MAX_NEWLY_KILLED, lines::of);
      section("New survivors", change.newSurvivors(), MAX_UNKILLED, lines::of);
    }
  }

  private void printProblems() {
    section(
        "Errors, not scored",
        having(Status.ERROR),
        MAX_PROBLEMS,
        each ->
            lines.of(each.mutant())
                + below(requireNonNullElse(each.verdict().reason(), "unknown")));
    section(
        "Tests left out because they fail without any mutant",
        result.leftOutTests().stream().filter(test -> !test.isFlaky()).toList(),
        MAX_PROBLEMS,
        test -> brief(test.name()) + below(test.failure()));
    section(
        "Tests left out because they are flaky",
        result.leftOutTests().stream().filter(LeftOutTest::isFlaky).toList(),
        MAX_PROBLEMS,
        test ->
            brief(test.name())
                + ("  failed " + test.failures() + " of " + test.runs() + " runs")
                + (" (" + Math.round(100.0 * test.failures() / test.runs()) + "%)")
                + below(test.failure()));
  }

  private void printKilledAcceptances() {
    section(
        "Accepted but killed, so delete them from " + Acceptance.FILE,
        matching(
            each -> isKilled(each) && (isAcceptedAsEquivalent(each) || each.knownGap() != null)),
        MAX_PROBLEMS,
        each -> lines.of(each.mutant()) + below("killed by " + each.verdict().killedBy()));
  }

  private void printLapses() {
    section(
        "Lapsed in " + Acceptance.FILE + ", and without effect",
        result.lapses(),
        MAX_PROBLEMS,
        lapse -> TerminalText.of(lapse.acceptance()) + below(lapse.cause().advice()));
  }

  private static boolean isKilled(JudgedMutant judged) {
    return judged.verdict().status().isKill();
  }

  private static boolean isAcceptedAsEquivalent(JudgedMutant judged) {
    Equivalence claim = judged.equivalence();
    return claim != null && claim.level() == Equivalence.Level.ACCEPTED;
  }

  private static String below(String cause) {
    return System.lineSeparator() + "    " + brief(cause);
  }

  private List<JudgedMutant> having(Status status) {
    return matching(each -> each.verdict().status() == status);
  }

  private List<JudgedMutant> open(Status status) {
    return matching(each -> each.isOpen() && each.verdict().status() == status);
  }

  private List<JudgedMutant> matching(Predicate<JudgedMutant> kind) {
    return result.mutants().stream().filter(kind).toList();
  }

  private <T> void section(String title, List<T> items, int room, Function<T, String> line) {
    if (items.isEmpty() || room <= 0) {
      return;
    }
    out.println(title + " (" + items.size() + "):");
    items.stream().limit(room).forEach(item -> out.println("  " + line.apply(item)));
    if (items.size() > room) {
      out.println("  ... and " + (items.size() - room) + " more in results.json");
    }
    out.println();
  }

  private void printSummary() {
    Summary summary = result.summary();
    if (summary.total() > 0) {
      out.println(count(summary.total(), "mutant") + ": " + String.join(", ", counts(summary)));
    }
    IgnoreLines.count(result).ifPresent(out::println);
    if (!result.passedOver().isEmpty()) {
      out.println(
          count(result.passedOver().size(), "mutant")
              + " left out by --since, which "
              + (result.mutants().isEmpty()
                  ? "found none that changed."
                  : "keeps those that the change concerns."));
    }
    RerunLines.reuse(result).ifPresent(out::println);
    if (result.change() != null) {
      out.println(RerunLines.change(result.change(), summary.score()));
    }
    printAcceptedCounts();
    if (!falseFlags().isEmpty()) {
      out.println(
          count(falseFlags().size(), "false flag")
              + ": flagged as equivalent but killed. The kill counts.");
    }
    long unconfirmed =
        result.mutants().stream().filter(each -> each.verdict().unconfirmed()).count();
    if (unconfirmed > 0) {
      out.println(
          count(unconfirmed, "survivor")
              + " unconfirmed: a fresh run of the whole suite might still kill "
              + (unconfirmed == 1 ? "it." : "them."));
    }
    if (!summary.complete()) {
      out.println(count(summary.pending(), "mutant") + " pending: the score is incomplete.");
    }
    out.println("Score: " + score(summary));
  }

  private void printAcceptedCounts() {
    int gaps = matching(each -> each.isMissed() && !each.isOpen()).size();
    if (gaps > 0) {
      out.println(
          count(gaps, "known gap") + " accepted: not listed, but counted against the score.");
    }
    int refuted = matching(each -> isKilled(each) && isAcceptedAsEquivalent(each)).size();
    if (refuted > 0) {
      out.println(
          count(refuted, "mutant") + " accepted as equivalent but killed: the kill counts.");
    }
  }

  private List<String> counts(Summary summary) {
    List<String> counts = new ArrayList<>();
    String timedOut = summary.timedOut() > 0 ? " (" + summary.timedOut() + " timed out)" : "";
    counts.add(summary.killed() + " killed" + timedOut);
    counts.add(summary.survived() + " survived");
    counts.add(summary.notCovered() + " not covered");
    if (summary.equivalent() > 0) {
      String levels = FlagLines.byLevel(having(Status.EQUIVALENT));
      counts.add(
          summary.equivalent() + " equivalent" + (levels.isEmpty() ? "" : " (" + levels + ")"));
    }
    return counts;
  }

  private static String score(Summary summary) {
    if (summary.score().isEmpty()) {
      return summary.total() == 0
          ? "none, since no mutant was judged"
          : "none, since every judged mutant is equivalent";
    }
    return ClassTable.percent(summary.score())
        + (" = " + summary.killed() + " killed")
        + (" / (" + summary.total() + " total - " + summary.equivalent() + " equivalent)")
        + ("; strict score: " + ClassTable.percent(summary.strictScore()));
  }
}
