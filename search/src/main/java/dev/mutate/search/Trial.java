package dev.mutate.search;

import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Gauges;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.running.World;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The original beside one mutant. A script stands for the test that asserts what its last step
 * does.
 *
 * @param mutated where the mutant runs, which may be the original's world
 */
record Trial(World original, World mutated, int probe) {
  /** The original's run, if that test passes on it and fails on the mutant. */
  Optional<Execution> kill(Script script) {
    if (script.size() == 0 || pinsHash(script)) {
      return Optional.empty();
    }
    Execution before = original.run(script, Gauges.ORIGINAL, false);
    if (before.outcomes().size() < script.size() || !isAssertable(before.last())) {
      return Optional.empty();
    }
    Execution after = mutated.run(script, probe, false);
    boolean fails =
        after.outcomes().size() < script.size() || !passes(script, before.last(), after);
    return fails && !after.isStopped() ? Optional.of(before) : Optional.empty();
  }

  /** Two results are also the same where both are null, or a third object. */
  private static boolean passes(Script script, Outcome expected, Execution run) {
    return expected.admits(run.last())
        || (expected instanceof Outcome.Same same
            && !run.last().isVague()
            && IntStream.range(0, script.size())
                .anyMatch(
                    at ->
                        script.at(at).id() == same.step()
                            && run.outcomes().get(at).equals(run.last())));
  }

  private static boolean pinsHash(Script script) {
    Step last = script.last();
    return Step.isHash(last.member())
        || (last.member().equals(Step.EQUALS) && last.uses().size() < 2)
        || (!last.isCall() && script.steps().stream().anyMatch(each -> Step.isHash(each.member())));
  }

  /** A test should not pin a crash. */
  static boolean isAssertable(Outcome outcome) {
    return !outcome.isAbrupt() || (outcome instanceof Outcome.Thrown thrown && thrown.isMeant());
  }
}
