package dev.mutate.equivalence.analysis;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.flow.Catch;
import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.flow.Loop;
import dev.mutate.equivalence.machine.Machine;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.machine.Undecided;
import dev.mutate.equivalence.values.Facts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Runs the original and its mutant side by side from an edit. They agree if on every path they have
 * the same effects, and then end, or meet at one instruction with the same live values. The mutant
 * is then in a state of the original again, so the argument holds for the next visit to the edit.
 */
public final class Twins {
  private static final int MOST_STEPS = 400;
  private static final int MOST_FORKS = 24;
  private static final int MOST_TURNS = 3;

  /**
   * Where one path was settled.
   *
   * @param state the original's
   * @param steps how many instructions the two took together
   */
  public record Ending(State state, int steps) {}

  private record Twin(State state, boolean isMutant, int steps, int turns) {
    Twin knowing(Facts facts) {
      return facts.equals(state.facts())
          ? this
          : new Twin(state.with(facts), isMutant, steps, turns);
    }
  }

  private final FlowGraph graph;
  private final Map<Integer, List<AbstractInsnNode>> edits;
  private final List<Ending> endings = new ArrayList<>();

  /** The last step that had effects. Its twin waits there, and is asked again and again. */
  private Map<Twin, List<Twin>> waiting = Map.of();

  private int steps;
  private int forks;

  private Twins(FlowGraph graph, Map<Integer, List<AbstractInsnNode>> edits) {
    this.graph = graph;
    this.edits = edits;
  }

  /**
   * The endings of all paths, if the two agree on each.
   *
   * @param edits the code that stands in for each edited instruction
   */
  public static Optional<List<Ending>> agree(
      Invariants original, Map<Integer, List<AbstractInsnNode>> edits) {
    List<Ending> endings = new ArrayList<>();
    for (int at : edits.keySet()) {
      for (State state : original.before(at)) {
        Twins twins = new Twins(original.graph(), edits);
        if (!twins.agreeFrom(state)) {
          return Optional.empty();
        }
        endings.addAll(twins.endings);
      }
    }
    return Optional.of(endings);
  }

  private boolean agreeFrom(State state) {
    // After an earlier visit, the mutant may hold anything in a local that the original is done
    // with.
    State mutated = state.copy();
    BitSet live = graph.live(state.at());
    IntStream.range(0, mutated.frame().getLocals())
        .filter(slot -> !live.get(slot))
        .forEach(slot -> mutated.frame().setLocal(slot, state.terms().nothing()));
    try {
      return follow(new Twin(state, false, 0, 0), new Twin(mutated, true, 0, 0));
    } catch (Undecided tooMuch) {
      return false;
    }
  }

  /** Both know the same facts. One that is about to have an effect waits for the other. */
  private boolean follow(Twin one, Twin other) {
    if (haveMet(one, other)) {
      return settle(one, other);
    }
    Twin first = goesFirst(one, other) ? one : other;
    Twin second = first.equals(one) ? other : one;
    List<Twin> firstNext = step(first);
    if (isSilent(firstNext)) {
      return followAll(firstNext, second);
    }
    waiting = Map.of(first, firstNext);
    List<Twin> secondNext = step(second);
    if (isSilent(secondNext)) {
      return followAll(secondNext, first);
    }
    Twin a = firstNext.get(0);
    Twin b = secondNext.get(0);
    if (!haveSameEffects(a.state(), b.state(), first.state().facts())
        || !areCaughtAlike(first.state(), second.state())) {
      return false;
    }
    return a.state().hasEnded() ? settle(a, b) : follow(a, b.knowing(a.state().facts()));
  }

  private boolean followAll(List<Twin> moved, Twin still) {
    for (Twin each : moved) {
      if (!follow(each, still.knowing(each.state().facts()))) {
        return false;
      }
    }
    return true;
  }

  private boolean settle(Twin one, Twin other) {
    endings.add(new Ending((one.isMutant() ? other : one).state(), one.steps() + other.steps()));
    return true;
  }

  /** A step with effects has only one outcome. */
  private static boolean isSilent(List<Twin> outcomes) {
    return outcomes.isEmpty() || outcomes.get(0).state().effects().isEmpty();
  }

  private List<Twin> step(Twin twin) {
    if (waiting.containsKey(twin)) {
      return requireNonNull(waiting.get(twin));
    }
    State state = twin.state();
    List<AbstractInsnNode> edit =
        twin.isMutant() && state.depth() == 0 ? edits.get(state.at()) : null;
    List<State> next = edit == null ? Machine.step(state) : Machine.step(state, edit);
    forks += Math.max(0, next.size() - 1);
    if (++steps > MOST_STEPS || forks > MOST_FORKS || twin.turns() > MOST_TURNS) {
      throw new Undecided();
    }
    List<Twin> moved = new ArrayList<>(next.size());
    for (State each : next) {
      boolean wentBack = graph.place(each.rootAt()) < graph.place(state.rootAt());
      moved.add(
          new Twin(each, twin.isMutant(), twin.steps() + 1, twin.turns() + (wentBack ? 1 : 0)));
    }
    return moved;
  }

  /** The one that is behind, so that they are likely to meet. Any choice would be sound. */
  private boolean goesFirst(Twin one, Twin other) {
    State a = one.state();
    State b = other.state();
    if (one.steps() == 0 || other.steps() == 0) {
      return one.steps() == 0;
    }
    if (waitsForTurn(one, other) || waitsForTurn(other, one)) {
      return one.turns() < other.turns();
    }
    if (a.rootAt() != b.rootAt()) {
      return a.rootAt() < b.rootAt();
    }
    return a.depth() == b.depth() ? a.at() <= b.at() : a.depth() < b.depth();
  }

  private boolean waitsForTurn(Twin ahead, Twin behind) {
    Loop loop = graph.loopWithHeader(ahead.state().rootAt());
    return loop != null && ahead.turns() > behind.turns() && loop.contains(behind.state().rootAt());
  }

  private boolean haveMet(Twin one, Twin other) {
    State a = one.state();
    State b = other.state();
    return one.steps() > 0
        && other.steps() > 0
        && a.depth() + b.depth() == 0
        && a.at() == b.at()
        && (graph.startsBlock(a.at())
            || one.steps() + other.steps() == 2
            || a.frame().getStackSize() == 0)
        && IntStream.range(0, a.frame().getStackSize())
            .allMatch(i -> a.facts().same(a.peek(i), b.peek(i)))
        && haveSameLocals(a, b, a.at());
  }

  private boolean haveSameLocals(State a, State b, int liveAt) {
    return graph.live(liveAt).stream()
        .allMatch(slot -> a.facts().same(a.rootLocal(slot), b.rootLocal(slot)));
  }

  private static boolean haveSameEffects(State a, State b, Facts before) {
    return a.hasEnded() == b.hasEnded()
        && a.effects().size() == b.effects().size()
        && IntStream.range(0, a.effects().size())
            .allMatch(i -> before.same(a.effects().get(i), b.effects().get(i)));
  }

  /** If the effect throws, the two meet at a handler. */
  private boolean areCaughtAlike(State a, State b) {
    List<Catch> catches = graph.catches(a.rootAt());
    return catches.equals(graph.catches(b.rootAt()))
        && catches.stream().allMatch(each -> haveSameLocals(a, b, each.handler()));
  }
}
