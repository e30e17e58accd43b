package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.mutate.equivalence.analysis.Invariants;
import dev.mutate.equivalence.analysis.Twins;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.machine.Machine;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Expressions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A mutant that was shown to agree with the original, and how.
 *
 * @param at its edited instruction
 * @param assumed the fewest assumptions with which that can be shown
 */
public record Evidence(
    Operator operator,
    Invariants original,
    int at,
    List<Twins.Ending> endings,
    Set<Assumption> assumed,
    Expressions expressions) {

  Body body() {
    return original.graph().body();
  }

  int opcode() {
    return body().opcode(at);
  }

  List<State> before() {
    return original.before(at);
  }

  /** Whether the edited instruction always does what the original does. */
  boolean isImmediate() {
    return endings.stream().allMatch(Twins.Ending::isImmediate);
  }

  /** The paths on which it does not. */
  List<State> detours() {
    return endings.stream().filter(each -> !each.isImmediate()).map(Twins.Ending::state).toList();
  }

  /** The test, if the mutant changes one condition. */
  Optional<Condition> test() {
    return Code.isCondition(body().at(at)) && operator != Operator.CONNECTOR
        ? Optional.of(new Condition(this))
        : Optional.empty();
  }

  /** An operand in the source's terms, quoted, or else these words. */
  String operand(int below, String otherwise) {
    return Words.quoted(expressions.operand(at, below), otherwise);
  }

  Range range(int below) {
    return before().stream()
        .map(state -> state.facts().range(state.peek(below)))
        .reduce(Range::union)
        .orElseThrow();
  }

  /** What both versions then do, to follow the word "both". */
  String outcome() {
    return (isImmediate() ? endings.stream().map(Twins.Ending::state) : detours().stream())
        .map(this::outcome)
        .distinct()
        .limit(3)
        .collect(Collectors.joining(" or "));
  }

  private String outcome(State state) {
    int next = body().opcode(state.at());
    if (!state.hasEnded() && next >= IRETURN && next <= ARETURN) {
      return "return the same value";
    }
    if (!state.hasEnded()) {
      int line = body().line(state.at());
      return line == 0 || line == body().line(at)
          ? "go on with the same values and effects"
          : "get to line " + line + " with the same values and effects";
    }
    Term last = state.effects().get(state.effects().size() - 1);
    if (!last.symbol().equals(Machine.RETURNS)) {
      return "throw the same exception";
    }
    return last.arguments().isEmpty() ? "return with the same effects" : "return the same value";
  }
}
