package dev.mutate.equivalence.rules;

import dev.mutate.model.Operator;
import java.util.Optional;

/** The tests differ only on a tie, where both branches do the same, as in {@code a > b ? a : b}. */
final class EqualAtBoundary implements Rule {
  @Override
  public String name() {
    return "equal-at-boundary";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    return evidence
        .condition()
        .filter(test -> evidence.operator() == Operator.BOUNDARY)
        .filter(test -> evidence.detours().stream().allMatch(test::isTiedOn))
        .map(
            test ->
                "the tests differ only when %s equals %s, and then both branches %s"
                    .formatted(test.left(), test.right(), evidence.outcome()));
  }
}
