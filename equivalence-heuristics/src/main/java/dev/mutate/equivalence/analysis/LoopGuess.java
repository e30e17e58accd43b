package dev.mutate.equivalence.analysis;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.flow.Loop;
import dev.mutate.equivalence.machine.Regions;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.values.Comparison;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * What is taken to hold at a loop's header. It starts with many guesses, and drops each that fails
 * on entry or after a turn; those that outlast a whole pass hold by induction.
 */
final class LoopGuess {
  private static final int MOST_VARIABLES = 8;
  private static final int MOST_LIMITS = 6;

  /** A local, now or on entry, or else a value that the loop does not change. */
  private record Side(int slot, boolean isOnEntry, @Nullable Term fixed) {
    Term in(State state, State entry) {
      return fixed != null ? fixed : (isOnEntry ? entry : state).frame().getLocal(slot);
    }
  }

  /** Says that {@code x - y} is at most the limit. */
  private record Bound(Side x, Side y, int limit) {
    boolean holds(State state, State entry) {
      return state.facts().difference(x.in(state, entry), y.in(state, entry)).high() <= limit;
    }
  }

  private final Loop loop;
  private final Meeting header;
  private final Set<Term> limits = new LinkedHashSet<>();
  private final List<Bound> bounds = new ArrayList<>();
  private Regions changed = Regions.NONE;
  private @Nullable State entry;

  LoopGuess(Loop loop, Meeting header) {
    this.loop = loop;
    this.header = header;
  }

  /** The state at the start of any turn. */
  State enter(State from) {
    entry = from;
    bounds.removeIf(bound -> !bound.holds(from, from));
    State any =
        from.with(
            from.facts(),
            from.memory().changing(changed, header.looped(Domain.NONE, "memory")),
            header.looped(Domain.NONE, "clock"));
    Frame<Term> frame = any.frame();
    for (int slot : loop.assigned().stream().toArray()) {
      frame.setLocal(
          slot,
          isCarried(slot, from)
              ? header.looped(header.domain(slot, frame.getLocal(slot)), slot)
              : header.terms().nothing());
    }
    for (int i = 0; i < frame.getStackSize(); i++) {
      frame.setStack(i, header.looped(frame.getStack(i).domain().widened(), "stack " + i));
    }
    Facts facts = any.facts();
    for (Bound bound : bounds) {
      facts =
          facts.and(bound.x().in(any, from), bound.y().in(any, from), Range.upTo(bound.limit()));
    }
    return any.with(facts);
  }

  private boolean isCarried(int slot, State from) {
    return header.graph().live(loop.header()).get(slot)
        && !from.frame().getLocal(slot).equals(header.terms().nothing());
  }

  /** Drops what one turn refutes, and says whether there was any such guess. */
  boolean isRefutedBy(State turned) {
    State from = requireNonNull(entry);
    Regions before = changed;
    changed = changed.union(turned.memory().changedSince(from.memory()));
    return bounds.removeIf(bound -> !bound.holds(turned, from)) || !changed.equals(before);
  }

  /** What a loop compares with is what its variables may stay below or above. */
  void notice(Comparison test) {
    Stream.of(test.left(), test.right())
        .filter(term -> term.domain().isWhole() && header.isFixed(term))
        .filter(term -> limits.size() < MOST_LIMITS)
        .forEach(limits::add);
  }

  /** Makes the guesses, after a pass without any. */
  void guess() {
    State from = requireNonNull(entry);
    limits.add(header.terms().zero());
    List<Side> counters = new ArrayList<>();
    int[] slots =
        loop.assigned().stream()
            .filter(slot -> isCarried(slot, from))
            .limit(MOST_VARIABLES)
            .toArray();
    for (int slot : slots) {
      Side variable = new Side(slot, false, null);
      Domain domain = from.frame().getLocal(slot).domain();
      if (domain.isReference()) {
        bounds.add(new Bound(new Side(-1, false, header.terms().nil()), variable, -1));
      } else if (domain.isWhole()) {
        relate(variable, new Side(slot, true, null));
        limits.forEach(limit -> relate(variable, new Side(-1, false, limit)));
        counters.forEach(other -> relate(variable, other));
        counters.add(variable);
      }
    }
  }

  private void relate(Side x, Side y) {
    for (int limit = -1; limit <= 1; limit++) {
      bounds.add(new Bound(x, y, limit));
      bounds.add(new Bound(y, x, limit));
    }
  }
}
