package dev.mutate.search;

import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Gauges;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.running.World;
import dev.mutate.search.script.Script;
import java.util.Optional;

/**
 * The original beside one mutant. A script stands for the test that asserts what its last step
 * does.
 *
 * @param mutated where the mutant runs, which may be the original's world
 */
record Trial(World original, World mutated, int probe) {
  /** The original's run, if that test passes on it and fails on the mutant. */
  Optional<Execution> kill(Script script) {
    if (script.size() == 0) {
      return Optional.empty();
    }
    Execution before = original.run(script, Gauges.ORIGINAL, false);
    if (before.outcomes().size() < script.size() || !isAssertable(before.last())) {
      return Optional.empty();
    }
    Execution after = mutated.run(script, probe, false);
    boolean fails = after.outcomes().size() < script.size() || !before.last().admits(after.last());
    return fails && !after.isStopped() ? Optional.of(before) : Optional.empty();
  }

  /** A test should not pin a crash. */
  static boolean isAssertable(Outcome outcome) {
    return !outcome.isAbrupt() || (outcome instanceof Outcome.Thrown thrown && thrown.isMeant());
  }
}
