package dev.mutate.search;

import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Gauges;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses which of the things that a mutant changes a test should assert. */
final class Differences {
  private static final int MOST_TRIED = 4;

  private record Candidate(Script script, Outcome expected) {}

  private final Trial trial;
  private final List<Candidate> candidates = new ArrayList<>();

  private Differences(Trial trial) {
    this.trial = trial;
  }

  /** A part of the script, perhaps with a getter after it, whose last step tells the two apart. */
  static Optional<Script> best(Script script, Trial trial) {
    Differences differences = new Differences(trial);
    differences.gather(script);
    return differences.candidates.stream()
        .sorted(
            Comparator.comparingInt(
                each -> Cost.ofAssertion(each.script().last(), each.expected())))
        .limit(MOST_TRIED)
        .filter(
            each ->
                trial
                    .kill(each.script())
                    .filter(run -> run.last().equals(each.expected()))
                    .isPresent())
        .map(Candidate::script)
        .findFirst();
  }

  private void gather(Script whole) {
    Execution mutant = trial.mutated().run(whole, trial.probe(), true);
    Script script = whole.first(mutant.outcomes().size());
    Execution original = original(script);
    Execution again = original(script);
    if (original.outcomes().size() != again.outcomes().size()) {
      return;
    }
    for (int at = 0; at < original.outcomes().size(); at++) {
      Outcome expected = original.outcomes().get(at);
      if (expected.equals(again.outcomes().get(at))
          && !expected.admits(mutant.outcomes().get(at))) {
        add(script.first(at + 1), expected);
      }
    }
    // Where the mutant throws, any assertion would do, so it should be on what that step does.
    Map<Execution.Look, Outcome> others =
        mutant.last().isAbrupt() && script.size() > 1
            ? original(script.first(script.size() - 1)).sights()
            : mutant.sights();
    original
        .sights()
        .forEach(
            (look, expected) -> {
              Outcome other = others.get(look);
              if (expected.equals(again.sights().get(look))
                  && (other == null || !expected.admits(other))) {
                add(look.after(script), expected);
              }
            });
  }

  private Execution original(Script script) {
    return trial.original().run(script, Gauges.ORIGINAL, true);
  }

  private void add(Script script, Outcome expected) {
    if (Trial.isAssertable(expected) && !Step.isHash(script.last().member())) {
      candidates.add(new Candidate(script, expected));
    }
  }
}
