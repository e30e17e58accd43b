package dev.mutate.report;

import static dev.mutate.report.TerminalText.count;
import static dev.mutate.report.TerminalText.printable;

import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Suggestion;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The ranked gaps for the terminal. */
public final class GapList {
  private static final int MAX_DIFF_LINES = 4;
  private static final String INDENT = "    ";

  private final Ranking ranking;
  private final Hunks hunks;
  private final MutantLines lines;
  private final Colours colours;
  private final PrintWriter out;

  public GapList(Findings findings, Colours colours, PrintWriter out) {
    this.ranking = new Ranking(findings.result());
    this.hunks = new Hunks(findings.result());
    this.lines = new MutantLines(findings);
    this.colours = colours;
    this.out = out;
  }

  /**
   * Prints the first gaps that have a wanted mutant, each under its rank in the whole result.
   *
   * @return how many gaps have one; if none has, nothing is printed
   */
  public int print(Predicate<JudgedMutant> wanted, int limit) {
    int found = 0;
    List<List<JudgedMutant>> groups = ranking.groups();
    for (int at = 0; at < groups.size(); at++) {
      List<JudgedMutant> mutants = groups.get(at).stream().filter(wanted).toList();
      if (!mutants.isEmpty() && ++found <= limit) {
        print(at + 1, mutants);
      }
    }
    if (found > 0) {
      out.println(
          (found > limit
                  ? limit + " of " + found + " gaps. --limit N or --all shows more"
                  : count(found, "gap"))
              + ". 'mutate show ID' has more on one mutant.");
    }
    return found;
  }

  private void print(int rank, List<JudgedMutant> mutants) {
    JudgedMutant lead = mutants.get(0);
    out.println(colours.paint(Colours.BOLD, rank + ". " + lines.of(lead.mutant())));
    Hint hint = lead.explanation().hint();
    List<String> below =
        new ArrayList<>(hint == null ? List.of(lead.verdict().status().label()) : advice(hint));
    Suggestion suggestion = lead.explanation().suggestion();
    if (suggestion != null) {
      below.add("Suggested test: " + TerminalText.brief(suggestion.test()));
    }
    if (mutants.size() > 1) {
      below.add("The same test may kill " + count(mutants.size() - 1, "more mutant") + ".");
    }
    hunks
        .of(lead)
        .map(
            hunk ->
                DiffLines.of(
                    hunks.text(lead.mutant()).orElseThrow(), hunk, 0, MAX_DIFF_LINES, colours))
        .ifPresent(below::addAll);
    below.forEach(line -> out.println(INDENT + line));
    out.println();
  }

  /** A hint and its test, in a line each. */
  static List<String> advice(Hint hint) {
    return hint.test() == null
        ? List.of(printable(hint.text()))
        : List.of(printable(hint.text()), "Test to extend: " + TerminalText.brief(hint.test()));
  }
}
