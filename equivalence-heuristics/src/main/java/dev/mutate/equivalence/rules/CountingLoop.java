package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.flow.Loop;
import java.util.Optional;

/** A loop's variable starts on one side of its limit and never steps over it. */
final class CountingLoop implements Rule {
  @Override
  public String name() {
    return "counting-loop";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    int at = evidence.decider();
    Optional<Loop> loop = evidence.original().graph().innermostLoop(at);
    return evidence
        .condition()
        .filter(test -> evidence.isImmediate() && loop.isPresent() && test.changesIn(loop.get()))
        .filter(
            test ->
                loop.orElseThrow().contains(at + 1)
                    != loop.get().contains(evidence.body().target(at)))
        .flatMap(Condition::known)
        .map(
            known ->
                known
                    + " here, in the loop's first turn and in each later one, so both tests end it at the same turn");
  }
}
