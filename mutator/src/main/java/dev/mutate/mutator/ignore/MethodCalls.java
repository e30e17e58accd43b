package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.ignore.Loggers.Role;
import dev.mutate.mutator.ignore.Sinks.Sink;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The ignored calls of one method, and the code that only serves them: what would be dead if they
 * were deleted. Since it goes by use and not by shape, it holds for any compiler and operator.
 */
final class MethodCalls {
  private static final Ignore FOR_LOGGING = new Ignore(IgnoreRule.LOGGING, "only serves logging");
  private static final Ignore FOR_LISTED =
      new Ignore(IgnoreRule.LISTED_CALL, "only serves a listed call");
  private static final Ignore GUARD = new Ignore(IgnoreRule.LOGGING, "a check of the log level");

  private final Body body;
  private final boolean isSupplier;
  private final SortedMap<Integer, Sink> sinks = new TreeMap<>();
  private final Map<Integer, Ignore> ignored = new HashMap<>();
  private final BitSet guards = new BitSet();
  private boolean doesNothingElse;

  /**
   * Analyses a method.
   *
   * @param isSupplier whether its result goes only to logging
   * @param onlyLogs whether the method behind a lambda or a method reference does nothing else
   */
  MethodCalls(Body body, Sinks known, boolean isSupplier, Predicate<Handle> onlyLogs) {
    this.body = body;
    this.isSupplier = isSupplier;
    for (int at = 0; at < body.size(); at++) {
      int here = at;
      if (body.at(at) instanceof MethodInsnNode call) {
        known.of(call.owner, call.name, call.desc).ifPresent(sink -> sinks.put(here, sink));
      }
    }
    BitSet relays = where(at -> isRelay(at, onlyLogs));
    if (isSupplier || !sinks.isEmpty() || !relays.isEmpty()) {
      Flow.of(body)
          .ifPresentOrElse(
              flow -> analyse(flow, relays),
              () -> sinks.forEach((at, sink) -> ignored.put(at, sink.ignore())));
    }
  }

  Optional<Ignore> at(int at) {
    return Optional.ofNullable(ignored.get(at));
  }

  /** A check of the log level, even if real code depends on it. */
  Optional<Ignore> guardAt(int at) {
    return Optional.of(GUARD).filter(guard -> guards.get(at));
  }

  /** Present if the method has no other effect. */
  Optional<Ignore> whole() {
    if (!doesNothingElse || ignored.isEmpty()) {
      return Optional.empty();
    }
    boolean isListed = ignored.values().stream().anyMatch(MethodCalls::isListed);
    return Optional.of(isListed ? FOR_LISTED : FOR_LOGGING);
  }

  private static boolean isListed(Ignore ignore) {
    return ignore.rule() == IgnoreRule.LISTED_CALL;
  }

  /** As in {@code names.forEach(log::info)}. On a stream, it would also run the earlier stages. */
  private boolean isRelay(int at, Predicate<Handle> onlyLogs) {
    return body.at(at - 1) instanceof InvokeDynamicInsnNode action
        && body.at(at) instanceof MethodInsnNode call
        && (call.name.equals("forEach") || call.name.equals("ifPresent"))
        && !call.owner.startsWith("java/util/stream/")
        && !body.isJoin(at)
        && ClassCode.implementation(action).filter(onlyLogs).isPresent();
  }

  private void analyse(Flow flow, BitSet relays) {
    // In timer.record(() -> work()), the listed call does real work.
    sinks
        .entrySet()
        .removeIf(
            each -> isListed(each.getValue().ignore()) && Effects.takesLambda(flow, each.getKey()));
    Guards levels = new Guards(flow, sinks(sink -> sink.role() == Role.LEVEL_CHECK));
    guards.or(levels.jumps());
    BitSet arguments = arguments(flow);
    BitSet lenient = isSupplier ? where(at -> true) : levels.guarded();
    lenient.or(arguments);
    Effects effects = new Effects(flow, arguments, lenient);

    BitSet listed = sinks(sink -> isListed(sink.ignore()));
    BitSet logging = sinks(sink -> !isListed(sink.ignore()));
    logging.or(relays);
    logging.or(where(at -> isSupplier && Effects.returnsValue(body, at)));
    BitSet real = effects.all();
    real.andNot(listed);
    real.andNot(logging);

    Slice slice = new Slice(flow, effects);
    doesNothingElse = slice.add(real, sinks(sink -> sink.role() != Role.WRITE)).isEmpty();
    mark(slice.add(logging, new BitSet()), FOR_LOGGING);
    mark(slice.add(listed, new BitSet()), FOR_LISTED);
  }

  private void mark(BitSet code, Ignore why) {
    code.stream()
        .forEach(
            at -> {
              Sink sink = sinks.get(at);
              ignored.put(at, sink != null ? sink.ignore() : guardAt(at).orElse(why));
            });
  }

  /** From the first instruction that pushes something for a call, to the call. */
  private BitSet arguments(Flow flow) {
    int[] starts = new int[body.size()];
    for (int at = 0; at < body.size(); at++) {
      starts[at] = at;
      // What a load reads was made by another statement.
      if (!(body.at(at) instanceof VarInsnNode)) {
        for (int input : flow.inputs(at)) {
          starts[at] = Math.min(starts[at], input < at ? starts[input] : at);
        }
      }
    }
    BitSet arguments = new BitSet();
    sinks.keySet().forEach(call -> arguments.set(starts[call], call));
    return arguments;
  }

  private BitSet sinks(Predicate<Sink> kind) {
    return where(at -> sinks.containsKey(at) && kind.test(sinks.get(at)));
  }

  private BitSet where(IntPredicate test) {
    return IntStream.range(0, body.size())
        .filter(test)
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }
}
