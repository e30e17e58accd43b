package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a hint adds about a method that a test cannot call. Each sentence has a space before it. */
record Callers(Reach reach, Usages usages, Methods methods) {
  private static final int MOST_CALLS = 10;

  /** The nearest method that a test can call, and that this test runs. */
  String route(Routine method, Witnesses witnesses) {
    Predicate<Routine> isRun = runBy(witnesses);
    if (Usages.isCallable(method) || !isRun.test(method)) {
      return "";
    }
    return usages.above(method, isRun).stream()
        .map(Usages.Call::caller)
        .filter(isRun)
        .filter(Usages::isCallable)
        .findFirst()
        .map(door -> " That test gets there through " + Words.method(door) + ".")
        .orElse("");
  }

  /** The nearest caller that acts on the result, if possible one that this test runs. */
  String use(Routine method, Witnesses witnesses) {
    Predicate<Routine> isRun = runBy(witnesses);
    Predicate<Routine> passesOn =
        each ->
            !Usages.isCallable(each)
                && !each.has(Opcodes.ACC_SYNTHETIC)
                && !each.method().desc.endsWith(")V");
    if (!passesOn.test(method)) {
      return "";
    }
    return usages.above(method, passesOn).stream()
        .sorted(Comparator.comparing(call -> !isRun.test(call.caller())))
        .limit(MOST_CALLS)
        .flatMap(call -> use(call, method).stream())
        .findFirst()
        .orElse("");
  }

  private Optional<String> use(Usages.Call call, Routine origin) {
    MethodCode caller = methods.of(call.caller());
    String result =
        Words.outcome(call.callee())
            + (call.callee().equals(origin) ? "" : ", which depends on this");
    return IntStream.range(0, caller.body().size())
        .filter(
            at ->
                caller.body().at(at) instanceof MethodInsnNode node
                    && usages.mayCall(node, call.callee()))
        .boxed()
        .flatMap(
            at ->
                new Destination(caller, usages)
                    .ofResult(at).stream()
                        .map(
                            use ->
                                " %s%s uses %s: %s."
                                    .formatted(
                                        Words.capital(Words.method(call.caller())),
                                        caller.atLine(at),
                                        result,
                                        use)))
        .findFirst();
  }

  private Predicate<Routine> runBy(Witnesses witnesses) {
    return each -> witnesses.test() >= 0 && reach.entering().apply(each).get(witnesses.test());
  }
}
