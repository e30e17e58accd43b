package dev.mutate.report;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Search;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What {@code mutate suggest} found, for the terminal. */
public final class SuggestionLines {
  private SuggestionLines() {}

  /**
   * Prints each test with its mutants, and the counts.
   *
   * @param wanted the mutants that tests were searched for, as they were before
   */
  public static void print(
      Findings findings, List<JudgedMutant> wanted, Search.Harvest harvest, PrintWriter out) {
    Map<String, Suggestion> byId = new HashMap<>();
    harvest.suggestions().entries().forEach(each -> byId.put(each.id(), each.suggestion()));
    List<JudgedMutant> killed =
        wanted.stream().filter(each -> byId.containsKey(each.mutant().id())).toList();
    Map<String, List<JudgedMutant>> byTest = new LinkedHashMap<>();
    killed.forEach(
        each ->
            byTest
                .computeIfAbsent(
                    requireNonNull(byId.get(each.mutant().id())).test(), key -> new ArrayList<>())
                .add(each));
    MutantLines lines = new MutantLines(findings);
    byTest.forEach(
        (test, mutants) -> {
          out.println(TerminalText.printable(test.substring(test.lastIndexOf('.') + 1)));
          mutants.forEach(each -> out.println("    " + lines.of(each.mutant())));
        });
    if (!byTest.isEmpty()) {
      out.println();
    }
    out.printf(
        "%s suggested, killing %s and %s.%n",
        TerminalText.count(byTest.size(), "test"),
        share(killed, wanted, Status.SURVIVED, "survivor"),
        share(killed, wanted, Status.NOT_COVERED, "uncovered mutant"));
    long lifted = killed.stream().filter(each -> each.equivalence() != null).count();
    if (lifted > 0) {
      out.println(
          "They also show that "
              + TerminalText.count(lifted, "mutant")
              + " flagged as likely equivalent can be killed. The flag is lifted.");
    }
    harvest
        .leftAlone()
        .forEach(
            (hazard, count) ->
                out.printf(
                    "Left alone: %s in code that can %s. --allow %s lets the search call it.%n",
                    TerminalText.count(count, "mutant"), hazard.deed(), hazard.label()));
    if (!byTest.isEmpty()) {
      out.println(
          "Each test pins what the code does today, which may itself be the bug. Check it before you keep it.");
    }
  }

  private static String share(
      List<JudgedMutant> killed, List<JudgedMutant> wanted, Status status, String noun) {
    Predicate<JudgedMutant> counts =
        each -> each.verdict().status() == status && each.equivalence() == null;
    return killed.stream().filter(counts).count()
        + " of "
        + TerminalText.count(wanted.stream().filter(counts).count(), noun);
  }
}
