package dev.mutate.search.writing;

import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Joins steps as a person would: a result that is used once goes where it is used, and a builder's
 * calls form a chain. Calls keep their order.
 */
final class Inliner {
  private static final int CALLS_IN_AN_ARGUMENT = 2;

  private final Draft draft;
  private final Classes classes;
  private final Typing typing;
  private final Map<Integer, Integer> uses = new HashMap<>();
  private final List<Step> joined = new ArrayList<>();

  private Inliner(Draft draft, Classes classes) {
    this.draft = draft;
    this.classes = classes;
    typing = new Typing(classes, draft.script());
    draft
        .script()
        .steps()
        .forEach(step -> step.uses().forEach(id -> uses.merge(id, 1, Integer::sum)));
    // What the assertion names needs a name.
    draft.expectedUses().forEach(id -> uses.merge(id, 2, Integer::sum));
  }

  static Script of(Draft draft, Classes classes) {
    Inliner inliner = new Inliner(draft, classes);
    for (int at = 0; at < draft.script().size(); at++) {
      inliner.add(at);
    }
    return new Script(inliner.joined);
  }

  private void add(int index) {
    Step step = draft.script().at(index);
    boolean isAsserted = index == draft.outcomes().size() - 1;
    // Nothing else may throw where an exception is expected.
    boolean isGuarded =
        isAsserted && (draft.expected().isAbrupt() || draft.expected() instanceof Outcome.Nothing);
    boolean hasReceiver = step.isCall() && classes.member(step.member()).hasReceiver();
    for (int at = step.operands().size() - 1; at >= 0; at--) {
      int room =
          isAsserted
              ? (isGuarded ? 0 : 1)
              : hasReceiver && at == 0 ? Integer.MAX_VALUE : CALLS_IN_AN_ARGUMENT;
      step = step.withOperand(at, inlined(step.operands().get(at), room));
    }
    if (hasReceiver
        && index < draft.outcomes().size() - 1
        && isFluent(step, draft.outcomes().get(index))) {
      Step receiver = joined.remove(joined.size() - 1);
      uses.merge(receiver.id(), -1, Integer::sum);
      step =
          new Step(receiver.id(), step.member(), step.withOperand(0, valueOf(receiver)).operands());
    }
    joined.add(step);
  }

  /** Whether a call returns its receiver, which the statement before has just made. */
  private boolean isFluent(Step step, Outcome outcome) {
    Value receiver = step.operands().get(0);
    return outcome instanceof Outcome.Same same
        && receiver.equals(new Value.Ref(same.step()))
        && joined.get(joined.size() - 1).id() == same.step()
        && !uses.containsKey(step.id())
        && Collections.frequency(step.uses(), same.step()) == 1
        && typing.of(step.ref()).equals(typing.of(receiver));
  }

  private Value inlined(Value value, int room) {
    if (value instanceof Value.Lambda) {
      // Its body runs later, and perhaps more than once.
      return value;
    }
    if (!(value instanceof Value.Ref ref)) {
      List<Value> parts = new ArrayList<>(value.parts());
      for (int at = parts.size() - 1; at >= 0; at--) {
        parts.set(at, inlined(parts.get(at), Math.min(room, CALLS_IN_AN_ARGUMENT)));
      }
      return value.withParts(parts);
    }
    Step maker = joined.stream().filter(each -> each.id() == ref.step()).findFirst().orElseThrow();
    Value made = valueOf(maker);
    long calls = made.flattened().filter(this::isCallToTheProject).count();
    boolean isNext = maker.equals(joined.get(joined.size() - 1));
    boolean isPure = calls == 0 && maker.uses().isEmpty();
    if (uses.getOrDefault(ref.step(), 0) != 1
        || Literals.needsStatements(made)
        || !(isPure || (isNext && calls <= room))) {
      return value;
    }
    joined.remove(maker);
    return made;
  }

  private boolean isCallToTheProject(Value value) {
    return value instanceof Value.Made made
        && (classes.owns(classes.member(made.member()).owner())
            || classes.member(made.member()).hasReceiver());
  }

  static Value valueOf(Step step) {
    return step.isCall() ? new Value.Made(step.member(), step.operands()) : step.operands().get(0);
  }
}
