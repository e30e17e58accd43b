package dev.mutate.report;

import static dev.mutate.report.TerminalText.brief;
import static dev.mutate.report.TerminalText.count;
import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Change;
import dev.mutate.model.Gap;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import java.io.PrintWriter;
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
  private static final int MAX_GAPS = 3;

  private final Result result;
  private final MutantLines lines;
  private final PrintWriter out;

  private TerminalReport(Result result, List<ProjectModule> modules, PrintWriter out) {
    this.result = result;
    this.lines = new MutantLines(result, modules);
    this.out = out;
  }

  /** Prints the outcome of {@code mutate run}. */
  public static void print(Result result, List<ProjectModule> modules, PrintWriter out) {
    TerminalReport report = new TerminalReport(result, modules, out);
    ClassTable.print(result.mutants(), out);
    RelationLines.printKills(result, report.lines, out);
    report.printFlags();
    report.printUnkilled();
    report.printChange();
    report.printProblems();
    report.printKilledAcceptances();
    report.printLapses();
    report.printGaps();
    SummaryLines.of(result).forEach(out::println);
    out.println("Score: " + SummaryLines.score(result.summary()));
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

  private void printFlags() {
    section(
        "Equivalent",
        having(Status.EQUIVALENT).stream().filter(each -> FlagLines.of(each).isPresent()).toList(),
        MAX_EQUIVALENT,
        this::withFlag);
    section(
        "Flagged as equivalent but killed",
        matching(FlagLines::isFalse),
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
        matching(each -> isKilled(each) && (FlagLines.isAccepted(each) || each.knownGap() != null)),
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

  private void printGaps() {
    List<Gap> gaps = result.gaps();
    if (gaps.isEmpty()) {
      return;
    }
    List<Gap> top = gaps.subList(0, Math.min(MAX_GAPS, gaps.size()));
    out.println("Tests most worth writing (" + top.size() + " of " + gaps.size() + "):");
    for (Gap gap : top) {
      out.println("  " + lines.of(gap.lead().mutant()));
      GapList.advice(gap.hint()).forEach(line -> out.println("    " + line));
    }
    out.println();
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
}
