package dev.mutate.report;

import dev.mutate.model.Gap;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Suggestion;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is known of one mutant, for the terminal. */
public final class MutantSheet {
  private static final int CONTEXT = 2;

  private final Findings findings;
  private final JudgedMutant judged;
  private final MutantLines lines;
  private final Colours colours;
  private final PrintWriter out;

  public MutantSheet(Findings findings, JudgedMutant judged, Colours colours, PrintWriter out) {
    this.findings = findings;
    this.judged = judged;
    this.lines = new MutantLines(findings);
    this.colours = colours;
    this.out = out;
  }

  /** The mutant and its verdict, under the names that {@code results.json} gives them. */
  public void printFields() {
    Mutant mutant = judged.mutant();
    printField("id", mutant.id());
    printField("class", mutant.className());
    printField("method", mutant.method());
    printField("file", mutant.file());
    printField("line", Integer.toString(mutant.line()));
    printField("operator", mutant.operator().label());
    printField("description", mutant.description());
    printField("status", judged.verdict().status().label());
    printField("killedBy", judged.verdict().killedBy());
    printField("reason", judged.verdict().reason());
    printField("rule", mutant.ignore() == null ? null : mutant.ignore().rule().label());
    FlagLines.of(judged).ifPresent(flag -> printField("equivalence", FlagLines.text(flag)));
  }

  /** Prints nothing for null. */
  public void printField(String name, @Nullable String value) {
    if (value != null) {
      out.printf("%-12s %s%n", name, TerminalText.printable(value));
    }
  }

  /**
   * The diff, the hint, the rest of the gap and the reaching tests.
   *
   * @param limit how many to list of the mutants and of the tests
   */
  public void printExplanation(int limit) {
    printDiff();
    Hint hint = judged.explanation().hint();
    Optional<Gap> gap = new Ranking(findings.result()).gapOf(judged);
    if (hint != null) {
      String rank = gap.map(found -> ", gap " + found.rank()).orElse("");
      section("Hint (" + hint.kind().label() + rank + "):", GapList.advice(hint));
    }
    Suggestion suggestion = judged.explanation().suggestion();
    if (suggestion != null) {
      section(
          "Suggested test, in " + TerminalText.printable(suggestion.file()) + ":",
          Stream.concat(suggestion.source().lines(), Stream.of(Suggestion.CAVEAT))
              .map(line -> TerminalText.printable(line.replace("\t", "    ")))
              .toList());
    }
    list(
        "Other mutants of this gap",
        gap.stream()
            .flatMap(found -> found.mutants().stream())
            .filter(each -> !each.mutant().equals(judged.mutant()))
            .map(each -> lines.of(each.mutant()))
            .toList(),
        limit);
    list(
        "Relations that kill it",
        findings.result().relations().stream()
            .flatMap(
                relation ->
                    relation.kills().stream()
                        .filter(kill -> kill.mutant().equals(judged.mutant().id()))
                        .map(
                            kill ->
                                TerminalText.printable(
                                    relation.name() + ": " + kill.counterexample())))
            .toList(),
        limit);
    list(
        "Tests that reach it",
        judged.explanation().reachedBy().stream().map(TerminalText::printable).toList(),
        limit);
  }

  private void printDiff() {
    Hunks hunks = new Hunks(findings.result());
    Optional<SourceText> text = hunks.text(judged.mutant());
    Optional<SourceText.Hunk> hunk = hunks.of(judged);
    List<String> shown = new ArrayList<>();
    if (hunk.isPresent()) {
      shown.addAll(
          DiffLines.of(text.orElseThrow(), hunk.get(), CONTEXT, Integer.MAX_VALUE, colours));
    } else {
      text.ifPresent(found -> shown.addAll(DiffLines.line(found, judged.mutant().line())));
      shown.add(TerminalText.printable(judged.mutant().description()));
      shown.add("No diff: " + whyNoDiff(text.isPresent()));
    }
    section(lines.place(judged.mutant()), shown);
  }

  private String whyNoDiff(boolean hasSource) {

    return hasSource
        ? "the mutant could not be matched for sure with one place in this source."
        : "this source was not found. Give --sources to 'mutate run' or 'mutate list'.";
  }

  private void list(String title, List<String> items, int limit) {
    if (!items.isEmpty()) {
      List<String> shown = new ArrayList<>(items.subList(0, Math.min(limit, items.size())));
      if (items.size() > limit) {
        shown.add("... and " + (items.size() - limit) + " more, which --all shows");
      }
      section(title + " (" + items.size() + "):", shown);
    }
  }

  private void section(String title, List<String> body) {
    out.println();
    out.println(colours.paint(Colours.BOLD, title));
    body.forEach(line -> out.println("  " + line));
  }
}
