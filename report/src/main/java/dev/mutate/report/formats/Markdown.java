package dev.mutate.report.formats;

import static dev.mutate.report.TerminalText.count;
import static dev.mutate.report.formats.MarkdownText.code;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.Change;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Summary;
import dev.mutate.report.Findings;
import dev.mutate.report.Hunks;
import dev.mutate.report.Ranking;
import dev.mutate.report.RelationLines;
import dev.mutate.report.SourceText;
import dev.mutate.report.SummaryLines;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a summary for a pull request, with at most one survivor for each line of source. */
final class Markdown {
  /** For each of the two lists. GitHub takes a comment of 65,536 characters. */
  private static final int MAX_LIST_BYTES = 30_000;

  private static final int MAX_NEW = 20;
  private static final int MAX_GAPS = 10;
  private static final int MAX_RELATIONS = 5;
  private static final int MAX_RELATION_TEXT = 100;
  private static final int MAX_SOURCE_LINE = 100;

  private final Findings findings;
  private final Hunks hunks;
  private final Writer out;
  private final Set<String> linesShown = new HashSet<>();
  private final Set<String> shown = new HashSet<>();

  private Markdown(Findings findings, Writer out) {
    this.findings = findings;
    this.hunks = new Hunks(findings.result());
    this.out = out;
  }

  static void write(Findings findings, Writer out) throws IOException {
    Markdown summary = new Markdown(findings, out);
    summary.writeScore();
    summary.writeSurvivors();
    summary.writeRelations();
  }

  private void writeScore() throws IOException {
    Result result = findings.result();
    Summary summary = result.summary();
    out.append("## Mutation score: ")
        .append(summary.score().isEmpty() ? "none" : SummaryLines.percent(summary.score()))
        .append(summary.complete() ? "\n\n" : " (incomplete)\n\n");
    List<String> lines = new ArrayList<>(SummaryLines.of(result));
    if (summary.errors() > 0) {
      lines.add(count(summary.errors(), "mutant") + " could not be judged, and not scored.");
    }
    if (!result.leftOutTests().isEmpty()) {
      lines.add(count(result.leftOutTests().size(), "failing or flaky test") + " left out.");
    }
    lines.add("Score: " + SummaryLines.score(summary));
    for (String line : lines) {
      out.append("- ").append(line).append('\n');
    }
  }

  private void writeSurvivors() throws IOException {
    Change change = findings.result().change();
    Set<String> fresh = new HashSet<>();
    if (change != null) {
      change.newSurvivors().forEach(each -> fresh.add(each.id()));
    }
    List<List<JudgedMutant>> groups = new Ranking(findings.result()).groups();
    List<JudgedMutant> open = groups.stream().flatMap(List::stream).toList();
    writeList(
        "New survivors",
        open.stream().filter(each -> fresh.contains(each.mutant().id())).map(List::of).toList(),
        MAX_NEW);
    writeList(
        shown.isEmpty() ? "Tests most worth writing" : "Other tests most worth writing",
        groups.stream()
            .filter(group -> group.stream().noneMatch(each -> shown.contains(each.mutant().id())))
            .toList(),
        MAX_GAPS);
    if (!open.isEmpty()) {
      out.append("\nThis lists ")
          .append(shown.size() + " of " + count(open.size(), "mutant"))
          .append(
              " that no test kills. `mutate show` has all gaps, and `mutate show ID` a diff.\n");
    }
  }

  private void writeRelations() throws IOException {
    List<RelationKills> relations = RelationLines.ranked(findings.result());
    if (!relations.isEmpty()) {
      out.append("\n### Strongest relations\n\n");
    }
    for (RelationKills each : relations.subList(0, Math.min(MAX_RELATIONS, relations.size()))) {
      out.append(
              "- "
                  + code(
                      TerminalText.brief(
                          each.name().substring(each.name().indexOf('#') + 1), MAX_RELATION_TEXT)))
          .append(
              ": " + count(each.kills().size(), "kill") + ", " + each.unique().size() + " unique.")
          .append(
              each.example()
                  .map(
                      kill ->
                          " One: "
                              + code(TerminalText.brief(kill.counterexample(), MAX_RELATION_TEXT)))
                  .orElse(""))
          .append('\n');
    }
  }

  /** Of each group, the first mutant whose line is not listed yet. */
  private void writeList(String title, List<List<JudgedMutant>> groups, int room)
      throws IOException {
    int listed = 0;
    int bytes = 0;
    for (List<JudgedMutant> group : groups) {
      Optional<JudgedMutant> first =
          group.stream().filter(each -> !linesShown.contains(line(each.mutant()))).findFirst();
      if (first.isEmpty()) {
        continue;
      }
      String item = (listed + 1) + ". " + item(first.get(), group.size() - 1) + "\n";
      bytes += item.getBytes(UTF_8).length;
      if (listed == room || bytes > MAX_LIST_BYTES) {
        return;
      }
      out.append(listed++ == 0 ? "\n### " + title + "\n\n" : "").append(item);
      linesShown.add(line(first.get().mutant()));
      shown.add(first.get().mutant().id());
    }
  }

  /** Without line numbers, a method stands for a line. */
  private static String line(Mutant mutant) {
    return mutant.line() > 0
        ? mutant.file() + ":" + mutant.line()
        : mutant.className() + "#" + mutant.method() + mutant.descriptor();
  }

  private String item(JudgedMutant judged, int others) {
    Mutant mutant = judged.mutant();
    StringBuilder item = new StringBuilder();
    item.append(code(findings.path(mutant.file()) + (mutant.line() > 0 ? ":" + mutant.line() : "")))
        .append(" (")
        .append(code(TerminalText.shortId(mutant)))
        .append(judged.verdict().status() == Status.SURVIVED ? ", survived): " : ", not covered): ")
        .append(hunks.of(judged).flatMap(Markdown::change).orElse(code(mutant.description())))
        .append('.');
    Hint hint = judged.explanation().hint();
    if (hint != null) {
      item.append(' ').append(MarkdownText.sentences(hint.text()));
      if (hint.test() != null) {
        item.append(" Test to extend: ").append(code(hint.test())).append('.');
      }
    }
    Suggestion suggestion = judged.explanation().suggestion();
    if (suggestion != null) {
      item.append(" Suggested test: ").append(code(suggestion.test())).append('.');
    }
    if (others > 0) {
      item.append(" The same test may kill ").append(count(others, "more mutant")).append('.');
    }
    return item.toString();
  }

  /** Empty unless one short line changes. */
  private static Optional<String> change(SourceText.Hunk hunk) {
    List<String> before = hunk.removed().stream().map(String::strip).toList();
    List<String> after = hunk.added().stream().map(String::strip).toList();
    if (before.size() != 1 || after.size() > 1 || before.get(0).length() > MAX_SOURCE_LINE) {
      return Optional.empty();
    }
    return Optional.of(
        code(before.get(0)) + (after.isEmpty() ? " removed" : " became " + code(after.get(0))));
  }
}
