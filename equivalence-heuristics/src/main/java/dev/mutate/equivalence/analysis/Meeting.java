package dev.mutate.equivalence.analysis;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.machine.Memory;
import dev.mutate.equivalence.machine.Regions;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Term;
import dev.mutate.equivalence.values.Terms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.objectweb.asm.tree.analysis.Frame;

/** A place where paths meet, and the unknowns that arise there. */
public record Meeting(FlowGraph graph, int at, Terms terms) {
  /** A value that depends on the path taken. */
  Term joined(Domain domain, Object name) {
    return terms.unknown(domain, 2 * graph.place(at), name);
  }

  /** A value that depends on the turn of the loop that starts here. */
  Term looped(Domain domain, Object name) {
    return terms.unknown(domain, 2 * graph.place(at) + 1, name);
  }

  /** Whether a value is the same in every turn of the loop that starts here. */
  public boolean isFixed(Term term) {
    return term.newest() <= 2 * graph.place(at);
  }

  /** All that a local can hold here. */
  Domain domain(int slot, Term example) {
    return graph.body().state(at).local(slot).equals("java/lang/String")
        ? Domain.STRING
        : example.domain().widened();
  }

  /** One state that stands for all of these. */
  State join(List<State> states) {
    State first = states.get(0);
    if (states.size() == 1) {
      return first;
    }
    Map<Term, List<Term>> merged = new LinkedHashMap<>();
    Frame<Term> frame = new Frame<>(first.frame());
    for (int slot = 0; slot < frame.getLocals(); slot++) {
      List<Term> values = each(states, slot, Frame::getLocal);
      frame.setLocal(
          slot,
          graph.live(at).get(slot) && !values.contains(terms.nothing())
              ? merge(values, domain(slot, values.get(0)), slot, merged)
              : terms.nothing());
    }
    for (int i = 0; i < frame.getStackSize(); i++) {
      List<Term> values = each(states, i, Frame::getStack);
      frame.setStack(i, merge(values, values.get(0).domain().widened(), "stack " + i, merged));
    }
    boolean hasOneClock = states.stream().allMatch(each -> each.clock().equals(first.clock()));
    State joined =
        first.with(
            Facts.join(states.stream().map(State::facts).toList(), merged),
            memory(states),
            hasOneClock ? first.clock() : joined(Domain.NONE, "clock"));
    joined.frame().init(frame);
    return joined;
  }

  private static List<Term> each(
      List<State> states, int index, BiFunction<Frame<Term>, Integer, Term> part) {
    return states.stream().map(state -> part.apply(state.frame(), index)).toList();
  }

  private Term merge(List<Term> values, Domain domain, Object name, Map<Term, List<Term>> merged) {
    if (values.stream().allMatch(values.get(0)::equals)) {
      return values.get(0);
    }
    Term unknown = joined(domain, name);
    merged.put(unknown, values);
    return unknown;
  }

  private Memory memory(List<State> states) {
    Memory common = states.stream().map(State::memory).reduce(Memory::lastCommon).orElseThrow();
    Regions changed =
        states.stream()
            .map(state -> state.memory().changedSince(common))
            .reduce(Regions.NONE, Regions::union);
    return common.changing(changed, joined(Domain.NONE, "memory"));
  }

  /** The state at this handler, when the instruction that follows a state throws. */
  State caught(State before) {
    State state =
        before.with(
            before.facts(),
            before.memory().changing(Regions.ALL, joined(Domain.NONE, "memory when thrown")),
            joined(Domain.NONE, "clock when thrown"));
    state.frame().clearStack();
    state.frame().push(joined(Domain.OBJECT, "exception"));
    return state.moveTo(at);
  }
}
