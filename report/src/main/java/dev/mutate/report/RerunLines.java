package dev.mutate.report;

import dev.mutate.model.Change;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The summary's lines on what was reused, and on the change from the last run. */
final class RerunLines {
  private RerunLines() {}

  /** How many verdicts were reached on each occasion, reuse aside. */
  static Map<Occasion, Long> occasions(Result result) {
    return result.mutants().stream()
        .map(JudgedMutant::verdict)
        .filter(
            verdict ->
                verdict.status() != Status.PENDING
                    && verdict.status() != Status.IGNORED
                    && !verdict.isReused())
        .collect(Collectors.groupingBy(Verdict::occasion, TreeMap::new, Collectors.counting()));
  }

  /** Empty after a run that had no history to go by. */
  static Optional<String> reuse(Result result) {
    Map<Occasion, Long> occasions = occasions(result);
    int reused = result.summary().reused();
    if (reused == 0 && Set.of(Occasion.NEW).containsAll(occasions.keySet())) {
      return Optional.empty();
    }
    String others =
        occasions.entrySet().stream()
            .map(each -> each.getValue() + " " + why(each.getKey()))
            .collect(Collectors.joining(", "));
    return Optional.of(
        TerminalText.count(reused, "verdict")
            + " reused"
            + (others.isEmpty() ? "." : ". Judged now: " + others + "."));
  }

  private static String why(Occasion occasion) {
    return switch (occasion) {
      case NEW, REUSED -> "new";
      case CODE -> "for changed code";
      case TESTS -> "for changed tests";
      case DATA -> "for a changed resource, file or variable";
      case LIBRARIES -> "for a changed library";
      case JDK -> "for another JDK, system or locale";
      case OPTIONS -> "for a changed option";
      case VERSION -> "for another version of Mutate";
      case CONFIRMATION -> "to confirm survivors against other tests";
    };
  }

  static String change(Change change, OptionalDouble score) {
    List<String> parts = new ArrayList<>();
    if (change.scoreBefore().isPresent() && score.isPresent()) {
      double movement = score.getAsDouble() - change.scoreBefore().getAsDouble();
      parts.add(
          movement == 0
              ? "same score"
              : String.format(
                  Locale.ROOT,
                  "score %+.2f from %s",
                  movement,
                  SummaryLines.percent(change.scoreBefore())));
    }
    parts.add(TerminalText.count(change.newSurvivors().size(), "new survivor"));
    parts.add(change.newlyKilled().size() + " newly killed");
    return "Since the last run: " + String.join(", ", parts) + ".";
  }
}
