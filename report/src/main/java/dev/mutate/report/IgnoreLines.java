package dev.mutate.report;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines on ignored mutants. */
final class IgnoreLines {
  private IgnoreLines() {}

  static Optional<String> of(Mutant mutant) {
    return Optional.ofNullable(mutant.ignore())
        .map(why -> "ignored by " + why.rule().label() + ": " + TerminalText.brief(why.reason()));
  }

  static Map<IgnoreRule, Long> byRule(Result result) {
    return result.mutants().stream()
        .flatMap(each -> Stream.ofNullable(each.mutant().ignore()))
        .collect(Collectors.groupingBy(Ignore::rule, TreeMap::new, Collectors.counting()));
  }

  /** Empty if none is ignored. */
  static Optional<String> count(Result result) {
    int ignored = result.summary().ignored();
    if (ignored == 0) {
      return Optional.empty();
    }
    return Optional.of(
        TerminalText.count(ignored, "mutant")
            + byRule(result).entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey().label())
                .collect(Collectors.joining(", ", " ignored, and not scored: ", ".")));
  }
}
