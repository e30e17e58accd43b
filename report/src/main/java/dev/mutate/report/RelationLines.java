package dev.mutate.report;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Inferred;
import dev.mutate.model.Mutant;
import dev.mutate.model.RelationCheck;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Relations in the terminal. */
public final class RelationLines {
  private static final int MAX_RELATIONS = 15;

  private RelationLines() {}

  /** What {@code relations check} found. */
  public static void printChecks(List<RelationCheck> checks, long seed, PrintWriter out) {
    for (RelationCheck check : checks) {
      out.printf("%-9s %s%n", check.status().label(), TerminalText.printable(check.name()));
      Stream.concat(Stream.of(check.summary()), check.evidence().stream())
          .filter(line -> !line.isEmpty())
          .forEach(line -> out.println("          " + TerminalText.printable(line)));
      if (!check.evidence().isEmpty()) {
        out.println("          replay: --seed " + seed);
      }
    }
    Map<RelationCheck.Status, Long> counts =
        new TreeMap<>(
            checks.stream()
                .collect(Collectors.groupingBy(RelationCheck::status, Collectors.counting())));
    out.println();
    out.println(
        TerminalText.count(checks.size(), "relation")
            + " with seed "
            + seed
            + ": "
            + counts.entrySet().stream()
                .map(
                    each ->
                        each.getValue()
                            + " "
                            + (each.getKey() == RelationCheck.Status.HOLDS && each.getValue() > 1
                                ? "hold"
                                : each.getKey().label()))
                .collect(Collectors.joining(", ")));
  }

  /** What {@code relations infer} found. */
  public static void printInferred(List<Inferred> methods, PrintWriter out) {
    for (Inferred each : methods) {
      out.println(
          TerminalText.printable(each.method())
              + ": "
              + each.killed()
              + " of "
              + TerminalText.count(each.mutants(), "mutant")
              + " killed");
      each.relations()
          .forEach(
              relation ->
                  out.printf(
                      Locale.ROOT,
                      "  %4d  %s%n",
                      relation.kills().size(),
                      TerminalText.printable(
                          relation.name().substring(relation.name().indexOf('#') + 1))));
      if (each.relations().isEmpty()) {
        out.println("  No relation: " + TerminalText.brief(each.reason()));
      }
    }
    out.println();
    out.println(
        TerminalText.count(
                methods.stream().mapToInt(each -> each.relations().size()).sum(), "relation")
            + " for "
            + TerminalText.count(methods.size(), "method")
            + ", with "
            + methods.stream().mapToInt(Inferred::killed).sum()
            + " of their "
            + TerminalText.count(methods.stream().mapToInt(Inferred::mutants).sum(), "mutant")
            + " killed.");
  }

  /** The strongest first. */
  public static List<RelationKills> ranked(Result result) {
    return result.relations().stream()
        .sorted(
            Comparator.<RelationKills>comparingInt(each -> each.unique().size())
                .thenComparingInt(each -> each.kills().size())
                .reversed())
        .toList();
  }

  /** Each relation's kills in a run, with one of them. */
  static void printKills(Result result, MutantLines lines, PrintWriter out) {
    List<RelationKills> relations = ranked(result);
    if (relations.isEmpty()) {
      return;
    }
    Map<String, Mutant> byId = new HashMap<>();
    result.mutants().forEach(each -> byId.put(each.mutant().id(), each.mutant()));
    out.println("Kills  Unique  Relation (a unique kill is made by no test and no other relation)");
    for (RelationKills each : relations.subList(0, Math.min(MAX_RELATIONS, relations.size()))) {
      out.printf(
          Locale.ROOT,
          "%5d  %6d  %s%n",
          each.kills().size(),
          each.unique().size(),
          TerminalText.brief(each.name()));
      each.example()
          .ifPresent(
              kill -> {
                out.println("               " + lines.of(requireNonNull(byId.get(kill.mutant()))));
                out.println("                 " + TerminalText.brief(kill.counterexample()));
              });
    }
    if (relations.size() > MAX_RELATIONS) {
      out.println("... and " + (relations.size() - MAX_RELATIONS) + " more in results.json");
    }
    out.println();
  }

  /** The sentence for a summary; empty without relations. */
  static Optional<String> count(Result result) {
    List<RelationKills.Kill> kills =
        result.relations().stream().flatMap(each -> each.kills().stream()).toList();
    long all = kills.stream().map(RelationKills.Kill::mutant).distinct().count();
    long alone =
        kills.stream()
            .filter(kill -> !kill.isByTest())
            .map(RelationKills.Kill::mutant)
            .distinct()
            .count();
    return result.relations().isEmpty()
        ? Optional.empty()
        : Optional.of(
            TerminalText.count(all, "mutant")
                + " killed by "
                + TerminalText.count(result.relations().size(), "relation")
                + ", "
                + alone
                + " of them by no test.");
  }
}
