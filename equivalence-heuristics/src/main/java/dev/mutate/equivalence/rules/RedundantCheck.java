package dev.mutate.equivalence.rules;

import java.util.Optional;

/** The test picks a fast path, or guards code, where the other branch would do the same. */
final class RedundantCheck implements Rule {
  @Override
  public String name() {
    return "redundant-check";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    return evidence
        .condition()
        .map(
            test -> {
              boolean isTie =
                  !test.isOfFlag() && evidence.detours().stream().allMatch(test::isTiedOn);
              String when =
                  isTie
                      ? "the tests differ only when "
                          + test.left()
                          + " is "
                          + test.right()
                          + ", and then"
                      : "wherever " + test.text() + " goes the other way,";
              return when + " both branches " + evidence.outcome();
            });
  }
}
