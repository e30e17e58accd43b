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

  /** The instruction that acts on the change: for a constant in a comparison, the jump after it. */
  int decider() {
    boolean isCompared = operator == Operator.LITERAL && Code.isCondition(body().at(at + 1));
    return isCompared && !Code.isCondition(body().at(at)) ? at + 1 : at;
  }

  /** Whether that instruction always does what it does in the original. */
  boolean isImmediate() {
    return detours().isEmpty();
  }

  /** The paths on which it does not. */
  List<State> detours() {
    return endings.stream()
        .filter(each -> each.steps() > 2 * (decider() - at + 1))
        .map(Twins.Ending::state)
        .toList();
  }

  /** The condition, if the mutant changes one. */
  Optional<Condition> condition() {
    return Code.isCondition(body().at(decider())) && operator != Operator.CONNECTOR
        ? Optional.of(new Condition(original, decider(), expressions))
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

  /** An operand's values, path by path, to follow "is". */
  String values(int below) {
    List<Range> ranges =
        before().stream().map(state -> state.facts().range(state.peek(below))).distinct().toList();
    return ranges.stream()
        .map(
            range ->
                ranges.size() > 1 && range.isConstant()
                    ? String.valueOf(range.low())
                    : Words.values(range))
        .collect(Collectors.joining(" or "));
  }

  /** What both versions then do, to follow the word "both". */
  String outcome() {
    List<String> outcomes =
        (isImmediate() ? endings.stream().map(Twins.Ending::state) : detours().stream())
            .map(this::outcome)
            .distinct()
            .toList();
    return outcomes.size() == 1 ? outcomes.get(0) : "end up with the same values and effects";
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
