package dev.mutate.report;

import dev.mutate.model.Equivalence;
import dev.mutate.model.JudgedMutant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines on what the equivalence analysis said. */
final class FlagLines {
  private FlagLines() {}

  /** The analysis's flag; empty for none, and for one that the user's word has replaced. */
  static Optional<Equivalence> of(JudgedMutant judged) {
    return Optional.ofNullable(judged.equivalence())
        .filter(flag -> flag.level() != Equivalence.Level.ACCEPTED);
  }

  /** Whether a test killed a mutant that the analysis had flagged. */
  static boolean isFalse(JudgedMutant judged) {
    return judged.verdict().status().isKill() && of(judged).isPresent();
  }

  /** Whether the user has accepted it as equivalent. */
  static boolean isAccepted(JudgedMutant judged) {
    return judged.equivalence() != null && of(judged).isEmpty();
  }

  static String text(Equivalence flag) {
    return TerminalText.printable(
        flag.level().label() + " by " + flag.rule() + ": " + flag.reason());
  }

  /** Such as {@code 7 proven, 2 likely}; empty if none of them has a claim. */
  static String byLevel(List<JudgedMutant> mutants) {
    return mutants.stream()
        .flatMap(each -> Stream.ofNullable(each.equivalence()))
        .collect(Collectors.groupingBy(Equivalence::level, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(each -> each.getValue() + " " + each.getKey().label())
        .collect(Collectors.joining(", "));
  }
}
