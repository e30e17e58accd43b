package dev.mutate.search.running;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.mutate.agent.Fence;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Snapshot;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out one script. */
final class Interpreter {
  /** What the JVM throws when code stumbles. */
  private static final Set<Class<?>> STUMBLES =
      Set.of(
          ArrayIndexOutOfBoundsException.class,
          ArrayStoreException.class,
          ClassCastException.class,
          NegativeArraySizeException.class);

  private static final int MOST_LOOKS = 400;
  private static final Outcome STOPPED = new Outcome.Stopped();

  private final Stage stage;
  private final Classes classes;
  private final Map<Integer, @Nullable Object> results = new HashMap<>();

  /** The results that are no plain values, or that can change. */
  private final Map<Integer, Object> objects = new LinkedHashMap<>();

  private final IdentityHashMap<Object, Value> names = new IdentityHashMap<>();
  private final Snapshot snapshot =
      new Snapshot(other -> names.getOrDefault(other, new Value.Hole()));
  private final Builder builder;
  private @Nullable Object latest;

  Interpreter(Stage stage, Classes classes) {
    this.stage = stage;
    this.classes = classes;
    builder = new Builder(classes, results);
  }

  List<Outcome> run(Script script) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Step step : script.steps()) {
      Outcome outcome = attempt(step.member(), () -> builder.result(step));
      outcomes.add(outcome);
      if (outcome.isAbrupt()) {
        break;
      }
      Object result = latest;
      results.put(step.id(), result);
      if (result != null && outcome instanceof Outcome.Other) {
        names.put(result, step.ref());
        objects.put(step.id(), result);
      } else if (result != null && !step.isCall()) {
        objects.put(step.id(), result);
      }
    }
    return outcomes;
  }

  Map<Integer, Class<?>> classes() {
    Map<Integer, Class<?>> byStep = new LinkedHashMap<>();
    objects.forEach((step, object) -> byStep.put(step, object.getClass()));
    return byStep;
  }

  /** Asks each object, and each that a getter gives. */
  Map<Execution.Look, Outcome> look(Getters getters) {
    Map<Execution.Look, Outcome> sights = new LinkedHashMap<>();
    objects.forEach(
        (step, object) -> {
          Execution.Look look = new Execution.Look(step, List.of());
          if (names.containsKey(object)) {
            ask(object, look, getters, sights);
          } else {
            sights.put(look, attempt("", () -> object));
          }
        });
    return sights;
  }

  private void ask(
      Object object, Execution.Look way, Getters getters, Map<Execution.Look, Outcome> sights) {
    for (String getter : getters.of(object.getClass())) {
      if (sights.size() < MOST_LOOKS && !stage.isBanned(getter) && !Gauges.overran()) {
        Outcome outcome =
            attempt(getter, () -> classes.member(getter).invoke(new Object[] {object}));
        List<String> asked = new ArrayList<>(way.getters());
        asked.add(getter);
        Execution.Look look = new Execution.Look(way.step(), asked);
        sights.put(look, outcome);
        if (outcome instanceof Outcome.Other && asked.size() == 1) {
          ask(requireNonNull(latest), look, getters, sights);
        }
      }
    }
  }

  private Outcome attempt(String member, Action action) {
    if (stage.isBanned(member)) {
      return STOPPED;
    }
    Outcome outcome;
    long start = System.nanoTime();
    stage.watchdog().enter(member);
    try {
      latest = action.run();
      boolean isVoid = member.endsWith(")V") && latest == null;
      outcome = isVoid ? new Outcome.Nothing() : describe(latest);
    } catch (InvocationTargetException failure) {
      outcome = describeThrown(requireNonNull(failure.getCause()));
    } catch (ReflectiveOperationException | RuntimeException failure) {
      // Source would throw too: on a null receiver, or at a cast.
      outcome = new Outcome.Thrown(failure.getClass().getName(), "", false);
    } catch (Error failure) {
      outcome = describeThrown(failure);
    }
    boolean isInTime = stage.watchdog().leave();
    stage.noteTime(member, System.nanoTime() - start);
    if (Fence.takeHit() || !isInTime) {
      stage.strike(member);
      return STOPPED;
    }
    return Gauges.overran() ? STOPPED : outcome;
  }

  private Outcome describe(@Nullable Object result) {
    Value value =
        names.containsKey(result) ? requireNonNull(names.get(result)) : snapshot.of(result);
    if (value instanceof Value.Ref ref) {
      return new Outcome.Same(ref.step());
    }
    if (value.parts().isEmpty()) {
      return value instanceof Value.Hole ? new Outcome.Other() : new Outcome.Plain(value);
    }
    return isComparable(value, true)
        ? new Outcome.Plain(value.map(Interpreter::sorted))
        : new Outcome.Other();
  }

  /** A collection compares the arrays in it by identity. */
  private static boolean isComparable(Value value, boolean mayBeArray) {
    boolean isArray = value instanceof Value.Items items && items.shape() == Value.Shape.ARRAY;
    if (value instanceof Value.Hole || (isArray && !mayBeArray)) {
      return false;
    }
    for (Value part : value.parts()) {
      if (!isComparable(part, isArray)) {
        return false;
      }
    }
    return true;
  }

  /** Sets and maps are equal in any order. */
  private static Value sorted(Value value) {
    if (!(value instanceof Value.Items items)
        || (items.shape() != Value.Shape.SET && items.shape().stride() == 1)) {
      return value;
    }
    int stride = items.shape().stride();
    return items.withParts(
        IntStream.range(0, items.parts().size() / stride)
            .mapToObj(entry -> items.parts().subList(entry * stride, (entry + 1) * stride))
            .sorted(Comparator.comparing(entry -> entry.get(0).toString()))
            .flatMap(List::stream)
            .toList());
  }

  private Outcome describeThrown(Throwable thrown) {
    if (thrown instanceof VirtualMachineError || Gauges.overran()) {
      return STOPPED;
    }
    String type = thrown.getClass().getName();
    StackTraceElement[] trace = thrown.getStackTrace();
    String thrower = trace.length == 0 ? "" : trace[0].getClassName();
    boolean isOwn = stage.classNames().contains(thrower) || classes.owns(thrown.getClass());
    if (thrown instanceof Error || STUMBLES.contains(thrown.getClass())) {
      return new Outcome.Thrown(type, "", false);
    }
    String message;
    try {
      message = requireNonNullElse(thrown.getMessage(), "");
    } catch (RuntimeException | Error failure) {
      return STOPPED;
    }
    boolean isMeant =
        thrown instanceof NullPointerException
            ? !message.isEmpty() && (isOwn || thrower.equals(Objects.class.getName()))
            : (isOwn && !message.equals("/ by zero")) || thrown instanceof IllegalArgumentException;
    // The JDK's messages change with its version, and a wrapper's holds its cause's.
    return new Outcome.Thrown(type, isOwn && thrown.getCause() == null ? message : "", isMeant);
  }

  private interface Action {
    @Nullable Object run() throws ReflectiveOperationException;
  }
}
