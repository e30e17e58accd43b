package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.model.Equivalence;
import java.util.List;
import java.util.stream.Collectors;

/** Words a flag by the first rule that fits. */
public final class Rules {
  private static final List<Rule> RULES =
      List.of(
          new Unreachable(),
          new Capacity(),
          new UnusedResult(),
          new CountingLoop(),
          new IdentityOperand(),
          new ValueRange(),
          new ConstantReturned(),
          new EqualAtBoundary(),
          new RedundantCheck(),
          new NoEffect(),
          new SameOutcome());

  private Rules() {}

  public static List<String> names() {
    return RULES.stream().map(Rule::name).toList();
  }

  public static Equivalence flag(Evidence evidence) {
    Equivalence.Level level =
        evidence.assumed().isEmpty() ? Equivalence.Level.PROVEN : Equivalence.Level.LIKELY;
    String assumed =
        evidence.assumed().isEmpty()
            ? ""
            : evidence.assumed().stream()
                .map(Assumption::text)
                .collect(Collectors.joining(", and that ", "; this assumes that ", ""));
    return RULES.stream()
        .flatMap(
            rule ->
                rule.explain(evidence).stream()
                    .map(reason -> new Equivalence(level, rule.name(), reason + assumed)))
        .findFirst()
        .orElseThrow();
  }
}
