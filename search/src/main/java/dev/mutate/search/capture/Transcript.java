package dev.mutate.search.capture;

import dev.mutate.search.script.Script;
import dev.mutate.search.script.Snapshot;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a script of each call that a test makes, with the calls that led to it. */
final class Transcript {
  /** A loop in a test adds nothing after some turns. */
  private static final int CALLS_OF_A_MEMBER_IN_A_TEST = 20;

  private static final int SCRIPTS_OF_A_MEMBER_IN_A_TEST = 4;
  private static final int SCRIPTS_OF_A_MEMBER = 400;
  private static final int LONGEST_LOG = 2000;
  private static final int LONGEST_SCRIPT = 40;
  private static final int SIDE_CALLS = 12;

  private final Consumer<Script> out;
  private final List<Step> log = new ArrayList<>();
  private final IdentityHashMap<Object, Value> known = new IdentityHashMap<>();
  private final Map<String, Integer> callsInTest = new HashMap<>();
  private final Map<String, Set<Integer>> written = new HashMap<>();
  private final Snapshot snapshot = new Snapshot(this::reference);
  private @Nullable Step open;

  Transcript(Consumer<Script> out) {
    this.out = out;
  }

  void open(String member, @Nullable Object receiver, Object[] arguments) {
    open = null;
    int calls = callsInTest.merge(member, 1, Integer::sum);
    if (calls > CALLS_OF_A_MEMBER_IN_A_TEST) {
      return;
    }
    if (log.size() > LONGEST_LOG) {
      forgetObjects();
    }
    List<Value> operands =
        Stream.concat(Stream.ofNullable(receiver), Stream.of(arguments))
            .map(this::operand)
            .toList();
    Step step = new Step(log.size(), member, operands);
    log.add(step);
    open = step;
    Set<Integer> hashes = written.computeIfAbsent(member, key -> new HashSet<>());
    if (calls <= SCRIPTS_OF_A_MEMBER_IN_A_TEST && hashes.size() < SCRIPTS_OF_A_MEMBER) {
      for (int room : new int[] {0, SIDE_CALLS}) {
        Script script = new Script(log).slice(step.id(), room).numberedFrom(0);
        if (script.size() <= LONGEST_SCRIPT && hashes.add(script.toString().hashCode())) {
          out.accept(script);
        }
      }
    }
  }

  void close(@Nullable Object result, boolean hasReturned) {
    Step step = open;
    open = null;
    if (step != null && !hasReturned) {
      // A script would end there.
      log.remove(step.id());
    } else if (step != null && result != null && !known.containsKey(result)) {
      Value plain = new Snapshot(other -> new Value.Hole()).of(result);
      if (plain.flattened().anyMatch(Value.Hole.class::isInstance)) {
        known.put(result, step.ref());
      }
    }
  }

  void endTest() {
    callsInTest.clear();
  }

  void forgetObjects() {
    log.clear();
    known.clear();
  }

  private Value operand(@Nullable Object object) {
    Value value = known.get(object);
    try {
      value = value != null ? value : snapshot.of(object);
    } catch (RuntimeException | LinkageError unreadable) {
      // Such as a view of a list that has changed. The test must not notice us.
      return new Value.Hole();
    }
    return value instanceof Value.Items ? add(Step.hold(log.size(), value)) : value;
  }

  private Value reference(Object object) {
    Value value = known.get(object);
    if (value == null) {
      value =
          Buffers.remake(object)
              .map(call -> add(new Step(log.size(), call.member(), call.parts())))
              .or(() -> constant(object))
              .orElseGet(Value.Hole::new);
      known.put(object, value);
    }
    return value;
  }

  @SuppressWarnings("ReferenceEquality") // An equal object is not the constant.
  private static Optional<Value> constant(Object object) {
    return Snapshot.constantIn(object.getClass(), candidate -> candidate == object);
  }

  private Value add(Step step) {
    log.add(step);
    return step.ref();
  }
}
