package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.mutator.code.Body;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;

/** The ignored calls of a class, followed into the lambdas that they are given. */
final class ClassCalls {
  private final ClassCode code;
  private final Sinks sinks;
  private final boolean isSupplier;
  private final Map<Body, MethodCalls> methods = new HashMap<>();
  private final Map<Body, Boolean> onlyLogging = new HashMap<>();
  private final Set<Body> begun = new HashSet<>();

  /**
   * Analyses nothing until asked.
   *
   * @param isSupplier whether this is an anonymous class that is made only for logging
   */
  ClassCalls(ClassCode code, Sinks sinks, boolean isSupplier) {
    this.code = code;
    this.sinks = sinks;
    this.isSupplier = isSupplier;
  }

  MethodCalls in(Body body) {
    MethodCalls calls = methods.get(body);
    if (calls == null) {
      // No compiler writes a lambda that makes itself, but a class file can hold one.
      boolean supplies = isSupplier || (begun.add(body) && areForLogging(code.makersOf(body)));
      calls = new MethodCalls(body, sinks, supplies, this::onlyLogs);
      methods.put(body, calls);
    }
    return calls;
  }

  /** The classes of which this one makes objects only for logging. */
  Set<String> madeForLogging() {
    return code.madeClasses().stream()
        .filter(name -> areForLogging(code.makersOf(name)))
        .collect(Collectors.toSet());
  }

  private boolean areForLogging(List<ClassCode.Place> makers) {
    return !makers.isEmpty()
        && makers.stream().allMatch(maker -> isLogging(in(maker.body()).at(maker.at())));
  }

  private boolean onlyLogs(Handle method) {
    return code.lambda(method)
        .map(this::onlyLogs)
        .orElseGet(
            () ->
                isLogging(
                    sinks
                        .of(method.getOwner(), method.getName(), method.getDesc())
                        .map(Sinks.Sink::ignore)));
  }

  private boolean onlyLogs(Body lambda) {
    if (onlyLogging.putIfAbsent(lambda, false) == null) {
      onlyLogging.put(
          lambda, isLogging(new MethodCalls(lambda, sinks, false, this::onlyLogs).whole()));
    }
    return onlyLogging.getOrDefault(lambda, false);
  }

  private static boolean isLogging(Optional<Ignore> ignore) {
    return ignore.filter(found -> found.rule() == IgnoreRule.LOGGING).isPresent();
  }
}
