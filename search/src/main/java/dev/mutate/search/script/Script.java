package dev.mutate.search.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Statements, each of which uses only those before it. */
public record Script(List<Step> steps) {
  public static final Script EMPTY = new Script(List.of());

  public int size() {
    return steps.size();
  }

  public Step at(int index) {
    return steps.get(index);
  }

  public Step last() {
    return steps.get(steps.size() - 1);
  }

  public int freeId() {
    int free = 0;
    for (Step step : steps) {
      free = Math.max(free, step.id() + 1);
    }
    return free;
  }

  /** Its first steps. */
  public Script first(int count) {
    return new Script(List.copyOf(steps.subList(0, count)));
  }

  public Script with(int index, Step replacement) {
    List<Step> changed = new ArrayList<>(steps);
    changed.set(index, replacement);
    return new Script(changed);
  }

  public Script inserting(int index, List<Step> more) {
    List<Step> changed = new ArrayList<>(steps);
    changed.addAll(index, more);
    return new Script(changed);
  }

  public Script plus(Step step) {
    return inserting(size(), List.of(step));
  }

  /** Without a step and all that need its result. */
  public Script without(int index) {
    Set<Integer> gone = new HashSet<>(Set.of(at(index).id()));
    List<Step> kept = new ArrayList<>();
    for (Step step : steps) {
      if (gone.contains(step.id()) || !Collections.disjoint(gone, step.uses())) {
        gone.add(step.id());
      } else {
        kept.add(step);
      }
    }
    return new Script(kept);
  }

  /** With another value wherever one stands from this index on. */
  public Script replacing(int from, Value old, Value other) {
    List<Step> changed = new ArrayList<>(steps);
    changed
        .subList(from, size())
        .replaceAll(step -> step.map(value -> value.equals(old) ? other : value));
    return new Script(changed);
  }

  /** Without a step, whose users get another value. */
  public Script bypassing(int index, Value other) {
    return replacing(index + 1, at(index).ref(), other).without(index);
  }

  /**
   * A step, and those before it that bear on it.
   *
   * @param room how many to keep of those that only use its objects, and so may change them. The
   *     latest are kept
   */
  public Script slice(int index, int room) {
    Set<Integer> needed = new HashSet<>(Set.of(at(index).id()));
    Deque<Step> kept = new ArrayDeque<>();
    int left = room;
    for (int at = index; at >= 0; at--) {
      Step step = at(at);
      boolean isNeeded = needed.contains(step.id());
      if (isNeeded || (left > 0 && step.isCall() && !Collections.disjoint(needed, step.uses()))) {
        left -= isNeeded ? 0 : 1;
        needed.addAll(step.uses());
        kept.addFirst(step);
      }
    }
    return new Script(List.copyOf(kept));
  }

  /** With ids that count up from this one. */
  public Script numberedFrom(int first) {
    Map<Integer, Integer> ids = new HashMap<>();
    steps.forEach(step -> ids.put(step.id(), first + ids.size()));
    UnaryOperator<Value> renumber =
        value ->
            value instanceof Value.Ref ref
                ? new Value.Ref(requireNonNull(ids.get(ref.step())))
                : value;
    return new Script(
        steps.stream()
            .map(
                step ->
                    new Step(
                        requireNonNull(ids.get(step.id())),
                        step.member(),
                        step.map(renumber).operands()))
            .toList());
  }

  /** All its values, at any depth. */
  public Stream<Value> values() {
    return steps.stream().flatMap(step -> step.operands().stream()).flatMap(Value::flattened);
  }
}
