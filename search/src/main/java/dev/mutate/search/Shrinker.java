package dev.mutate.search;

import dev.mutate.search.running.Execution;
import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import dev.mutate.search.writing.Conventions;
import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a script as simple as it can be while it still kills its mutant. */
final class Shrinker {
  private static final int MOST_TRIES = 3000;
  private static final Duration MOST_TIME = Duration.ofSeconds(2);

  private final long end = System.nanoTime() + MOST_TIME.toNanos();
  private final Trial trial;
  private final Conventions conventions;
  private Script script;
  private Execution run;
  private int tries;

  Shrinker(Trial trial, Conventions conventions, Script script, Execution run) {
    this.trial = trial;
    this.conventions = conventions;
    this.script = script;
    this.run = run;
  }

  Script shrink() {
    Script before;
    do {
      before = script;
      dropAliases();
      for (int at = script.size() - 1; at >= 0; at = Math.min(at, script.size()) - 1) {
        takeFirst(Stream.concat(withoutStep(at), withFewerArguments(at)));
      }
      for (int at = 0; at < script.size(); at++) {
        for (int operand = 0; operand < script.at(at).operands().size(); operand++) {
          simplify(at, operand);
        }
      }
    } while (!script.equals(before));
    nameTexts();
    return script.numberedFrom(0);
  }

  private Stream<Script> withoutStep(int at) {
    Script now = script;
    Step step = now.at(at);
    Stream<Value> result =
        run.outcomes().get(at) instanceof Outcome.Plain plain && step.isCall()
            ? Stream.of(plain.value())
            : Stream.empty();
    Stream<Value> earlier =
        Stream.concat(
            now.slice(at, 0).values().filter(Value.Constant.class::isInstance),
            now.steps().subList(0, at).stream().map(Step::ref));
    Stream<Script> others =
        now.steps().stream().anyMatch(each -> each.uses().contains(step.id()))
            ? Stream.of(result, earlier, Stream.of(Simpler.ANY_TEXT))
                .flatMap(each -> each)
                .map(value -> now.bypassing(at, value))
                .filter(conventions::isWellTyped)
            : Stream.empty();
    return Stream.concat(Stream.of(now.without(at)), others);
  }

  /** An object that a call hands back keeps the name that it had. */
  private void dropAliases() {
    for (int at = 0; at < script.size(); at++) {
      if (run.outcomes().get(at) instanceof Outcome.Same same) {
        Value alias = script.at(at).ref();
        Script renamed = script.replacing(at + 1, alias, new Value.Ref(same.step()));
        if (!renamed.equals(script) && conventions.isWellTyped(renamed)) {
          trial.kill(renamed).ifPresent(kill -> take(renamed, kill));
        }
      }
    }
  }

  private void take(Script simpler, Execution itsRun) {
    script = simpler;
    run = itsRun;
  }

  /** By an overload that lacks some of the parameters. */
  private Stream<Script> withFewerArguments(int at) {
    Script now = script;
    return conventions.shorterOverloads(now.at(at)).map(step -> now.with(at, step));
  }

  private void simplify(int at, int operand) {
    boolean isSimpler = true;
    while (isSimpler) {
      Script now = script;
      Step step = now.at(at);
      Value value = step.operands().get(operand);
      isSimpler =
          takeFirst(
              value.equals(Value.Null.VALUE)
                  ? Stream.of(now.with(at, step.withOperand(operand, Simpler.ANY_TEXT)))
                      .filter(conventions::isWellTyped)
                  : Simpler.than(value)
                      .map(other -> now.with(at, step.withOperand(operand, other))));
    }
  }

  private boolean takeFirst(Stream<Script> candidates) {
    int cost = Cost.of(script, run.last());
    int costOfCalls = Cost.of(script);
    Iterator<Script> each =
        candidates.filter(candidate -> Cost.of(candidate) < costOfCalls).iterator();
    while (each.hasNext() && tries++ < MOST_TRIES && System.nanoTime() - end < 0) {
      Script candidate = each.next();
      Optional<Execution> kill = trial.kill(candidate);
      if (kill.isPresent() && Cost.of(candidate, kill.get().last()) < cost) {
        take(candidate, kill.get());
        return true;
      }
    }
    return false;
  }

  /**
   * A string that may be anything takes its parameter's name, which sets it apart from the rest.
   */
  private void nameTexts() {
    for (int at = 0; at < script.size(); at++) {
      for (int operand = 0; operand < script.at(at).operands().size(); operand++) {
        Step step = script.at(at);
        Optional<String> name = conventions.parameter(step, operand);
        if (name.isPresent()
            && step.operands().get(operand) instanceof Value.Text text
            && text.text().matches("[a-c]")) {
          Script named = script.with(at, step.withOperand(operand, new Value.Text(name.get())));
          if (trial.kill(named).filter(kill -> isAlike(kill.last(), name.get())).isPresent()) {
            script = named;
          }
        }
      }
    }
  }

  /** Whether the name changes nothing in the outcome but what is quoted there. */
  private boolean isAlike(Outcome outcome, String name) {
    return outcome.getClass() == run.last().getClass()
        && (outcome.equals(run.last()) || outcome.toString().contains(name));
  }
}
