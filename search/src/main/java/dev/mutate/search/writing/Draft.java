package dev.mutate.search.writing;

import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import java.util.List;

/**
 * A test that is ready to be written.
 *
 * @param script its steps: the set-up, the one that is asserted, and any that clean up
 * @param outcomes those on the original, up to the asserted one
 * @param hasLineEnds whether the expected text has the platform's line separator
 * @param home its package
 */
public record Draft(Script script, List<Outcome> outcomes, boolean hasLineEnds, String home) {
  Step asserted() {
    return script.at(outcomes.size() - 1);
  }

  Outcome expected() {
    return outcomes.get(outcomes.size() - 1);
  }

  /** The ids of the steps whose results the expected value names. */
  List<Integer> expectedUses() {
    if (expected() instanceof Outcome.Same same) {
      return List.of(same.step());
    }
    return expected() instanceof Outcome.Plain plain
        ? Step.hold(0, plain.value()).uses()
        : List.of();
  }
}
