package dev.mutate.runner.judging;

import dev.mutate.model.Mutant;
import dev.mutate.runner.recording.Unit;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Puts the likeliest and cheapest killer first, and learns from each kill. */
final class Killers {
  /** What it costs to ask the launcher for any test at all. */
  private static final long CALL_NANOS = 1_000_000;

  private static final double KILLED_BEFORE = 1024;
  private static final double KILLED_NEARBY = 16;
  private static final double NAMED_AFTER_CLASS = 4;

  private final Map<String, Set<Unit>> byMethod = new ConcurrentHashMap<>();

  private final Map<Mutant, Unit> lastKillers = new ConcurrentHashMap<>();

  List<Unit> order(Mutant mutant, List<Unit> units) {
    Set<Unit> nearby = byMethod.getOrDefault(method(mutant), Set.of());
    Predicate<Unit> isNamesake = namedAfter(mutant);
    Unit last = lastKillers.get(mutant);
    IdentityHashMap<Unit, Double> costs = new IdentityHashMap<>();
    for (Unit unit : units) {
      double odds =
          (nearby.contains(unit) ? KILLED_NEARBY : 1)
              * (isNamesake.test(unit) ? NAMED_AFTER_CLASS : 1);
      costs.put(unit, cost(unit) / (unit.equals(last) ? KILLED_BEFORE : odds));
    }
    return units.stream().sorted(Comparator.comparing(costs::get)).toList();
  }

  /** The units whose class has the name of the mutant's outermost class in its own. */
  static Predicate<Unit> namedAfter(Mutant mutant) {
    String name =
        mutant.className().substring(mutant.className().lastIndexOf('.') + 1).split("\\$", 2)[0];
    return unit -> unit.className().contains(name);
  }

  boolean hasKilledNear(Mutant mutant, Unit unit) {
    return byMethod.getOrDefault(method(mutant), Set.of()).contains(unit);
  }

  void learn(Mutant mutant, Unit killer) {
    lastKillers.put(mutant, killer);
    byMethod.computeIfAbsent(method(mutant), key -> ConcurrentHashMap.newKeySet()).add(killer);
  }

  static long cost(Unit unit) {
    return unit.time().toNanos() + CALL_NANOS;
  }

  static String method(Mutant mutant) {
    return mutant.className() + "#" + mutant.method() + mutant.descriptor();
  }
}
