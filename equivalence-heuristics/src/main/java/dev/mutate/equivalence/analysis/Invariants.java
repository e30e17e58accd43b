package dev.mutate.equivalence.analysis;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.flow.Catch;
import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.flow.Loop;
import dev.mutate.equivalence.machine.Machine;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.machine.Undecided;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * For each instruction of the original method, a few states that together stand for every run that
 * gets there. Paths are kept apart while they are few, so a flag keeps what was known when it was
 * set.
 */
public final class Invariants {
  private static final int MOST_INSTRUCTIONS = 3_000;
  private static final int MOST_LOCALS = 200;
  private static final int MOST_STEPS = 60_000;
  private static final int MOST_PATHS = 4;

  private final FlowGraph graph;
  private final State entry;
  private final Map<Integer, LoopGuess> guesses = new HashMap<>();
  private final Map<Integer, List<State>> before = new HashMap<>();
  private final Map<Integer, List<State>> arriving = new HashMap<>();
  private boolean isRefuted;
  private int steps;

  private Invariants(FlowGraph graph, State entry) {
    this.graph = graph;
    this.entry = entry;
  }

  /** Whether a method is small enough to be tried. */
  public static boolean mayFit(Body body) {
    return body.size() <= MOST_INSTRUCTIONS
        && body.method().maxLocals <= MOST_LOCALS
        && body.method().tryCatchBlocks.size() <= MOST_LOCALS;
  }

  /** Empty past the bounds. */
  public static Optional<Invariants> of(FlowGraph graph, State entry) {
    try {
      return graph.isReducible()
          ? Optional.of(new Invariants(graph, entry).solved())
          : Optional.empty();
    } catch (Undecided tooMuch) {
      return Optional.empty();
    }
  }

  public FlowGraph graph() {
    return graph;
  }

  /** Empty if no run gets there. */
  public List<State> before(int at) {
    return before.getOrDefault(at, List.of());
  }

  private Invariants solved() {
    pass();
    if (!guesses.isEmpty()) {
      guesses.forEach(this::guess);
      do {
        pass();
      } while (isRefuted);
    }
    return this;
  }

  private void guess(int header, LoopGuess guess) {
    for (int at : requireNonNull(graph.loopWithHeader(header)).instructions().stream().toArray()) {
      if (Code.isCondition(graph.body().at(at))) {
        before(at)
            .forEach(state -> guess.notice(Machine.condition(state, graph.body().opcode(at))));
      }
    }
    guess.guess();
  }

  private void pass() {
    isRefuted = false;
    before.clear();
    arriving.clear();
    arriving.put(0, List.of(entry));
    for (int block : graph.order()) {
      List<State> states = arriving.get(block);
      if (states != null) {
        Loop loop = graph.loopWithHeader(block);
        run(block, loop == null ? states : List.of(enter(loop, states)));
      }
    }
  }

  private State enter(Loop loop, List<State> states) {
    Meeting header = meeting(loop.header());
    return guesses
        .computeIfAbsent(loop.header(), key -> new LoopGuess(loop, header))
        .enter(header.join(states));
  }

  private Meeting meeting(int at) {
    return new Meeting(graph, at, entry.terms());
  }

  private void run(int block, List<State> first) {
    List<State> states = first;
    for (int at = block; at < graph.end(block); at++) {
      if (states.size() > MOST_PATHS) {
        states = List.of(meeting(at).join(states));
      }
      before.put(at, states);
      // Between two stores, a handler would learn nothing new.
      if (at == block || graph.assigns(at - 1)) {
        for (Catch each : graph.catches(at)) {
          states.forEach(state -> send(block, meeting(each.handler()).caught(state)));
        }
      }
      List<State> next = new ArrayList<>();
      states.forEach(state -> stepOver(state, next));
      states = next;
    }
    states.forEach(state -> send(block, state));
  }

  private void stepOver(State state, List<State> done) {
    if (++steps > MOST_STEPS) {
      throw new Undecided();
    }
    for (State next : Machine.step(state)) {
      if (!next.hasEnded() && next.depth() > 0) {
        stepOver(next, done);
      } else if (!next.hasEnded()) {
        done.add(next);
      }
    }
  }

  private void send(int from, State state) {
    if (graph.place(state.at()) > graph.place(from)) {
      arriving.computeIfAbsent(state.at(), key -> new ArrayList<>()).add(state);
    } else {
      isRefuted |= requireNonNull(guesses.get(state.at())).isRefutedBy(state);
    }
  }
}
