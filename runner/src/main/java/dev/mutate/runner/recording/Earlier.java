package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Dependencies;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The stored recording in terms of today's probes, and how much of it still stands. */
final class Earlier {
  private final SuiteTrace suite;
  private final Map<String, Trace> standing = new LinkedHashMap<>();
  private final boolean isWhole;

  /**
   * Looks at a recording.
   *
   * @param retried the tests that were left out of it and now get another try
   */
  Earlier(
      SuiteTrace stored,
      List<String> retried,
      List<MutantProbe> mutants,
      Dependencies dependencies) {
    suite = renumbered(stored, dependencies.probes().keys());
    BitSet unwatched = unwatched(stored, mutants, dependencies);
    Set<String> incomplete =
        retried.stream().flatMap(id -> Ids.withAncestors(id).stream()).collect(Collectors.toSet());
    Predicate<Trace> stands =
        trace ->
            dependencies.inputs().areUnchanged(trace.inputs())
                && !incomplete.contains(trace.id())
                && IntStream.of(trace.slots().hit()).map(Hits::probe).noneMatch(unwatched::get);
    suite.units().stream().filter(stands).forEach(trace -> standing.put(trace.id(), trace));
    isWhole =
        retried.isEmpty()
            && standing.size() == suite.units().size()
            && stands.test(suite.outside())
            && dependencies.inputs().areUnchanged(suite.inputs());
  }

  private static SuiteTrace renumbered(SuiteTrace stored, long[] keys) {
    Map<Long, Integer> probes = new HashMap<>();
    IntStream.range(0, keys.length).forEach(probe -> probes.put(keys[probe], probe));
    int[] today =
        LongStream.of(stored.probes()).mapToInt(key -> probes.getOrDefault(key, -1)).toArray();
    UnaryOperator<int[]> slots =
        old ->
            IntStream.of(old)
                .filter(slot -> today[Hits.probe(slot)] >= 0)
                .map(slot -> Hits.slotLike(slot, today[Hits.probe(slot)]))
                .sorted()
                .toArray();
    UnaryOperator<Trace> renumber =
        trace ->
            trace.with(
                new Trace.Slots(
                    slots.apply(trace.slots().hit()),
                    slots.apply(trace.slots().once()),
                    slots.apply(trace.slots().made()),
                    slots.apply(trace.slots().initial())));
    return new SuiteTrace(
        stored.generation(),
        keys,
        renumber.apply(stored.outside()),
        stored.units().stream().map(renumber).toList(),
        stored.totals(),
        stored.held(),
        stored.inputs());
  }

  /** The probes of the methods that hold a mutant which the recording did not watch. */
  private static BitSet unwatched(
      SuiteTrace stored, List<MutantProbe> mutants, Dependencies dependencies) {
    Set<Long> watched = LongStream.of(stored.probes()).boxed().collect(Collectors.toSet());
    long[] keys = dependencies.probes().keys();
    BitSet probes = new BitSet();
    for (MutantProbe each : mutants) {
      if (each.isWoven() && !watched.contains(keys[each.number()])) {
        Codebase.Member own = dependencies.codebase().methodOf(each.mutant());
        own.owner().methods().stream()
            .filter(
                method ->
                    method.equals(own.method())
                        || (mayHoldCopies(method) && mayHoldCopies(own.method())))
            .forEach(method -> dependencies.probes().probe(method).ifPresent(probes::set));
      }
    }
    return probes;
  }

  /** The compiler copies field initializers into each constructor. */
  private static boolean mayHoldCopies(MethodDigest method) {
    return method.name().equals("<init>") || method.name().startsWith("lambda$new$");
  }

  SuiteTrace suite() {
    return suite;
  }

  /** Whether no test needs to run, and none can have come or gone. */
  boolean isWhole() {
    return isWhole;
  }

  /**
   * The units that need not run. One that stands must run all the same if it shares state with one
   * that does not, since either may behave differently without the other.
   *
   * @param more the effects of the units that turned out to be new, changed or gone
   */
  Map<String, Trace> omissible(List<Trace.Effects> more) {
    Deque<Trace.Effects> running = new ArrayDeque<>(more);
    Set<String> written = new HashSet<>();
    more.forEach(effects -> written.addAll(effects.changed()));
    Map<String, List<Trace>> users = new HashMap<>();
    Map<String, Trace> omissible = new LinkedHashMap<>();
    for (Trace trace : suite.units()) {
      written.addAll(trace.effects().changed());
      if (standing.containsKey(trace.id())
          && Channels.jdkSettings(trace.effects()).findAny().isEmpty()) {
        omissible.put(trace.id(), trace);
        trace
            .effects()
            .used()
            .forEach(
                channel -> users.computeIfAbsent(channel, key -> new ArrayList<>()).add(trace));
      } else {
        running.add(trace.effects());
      }
    }
    while (!running.isEmpty()) {
      running.remove().used().stream()
          .filter(written::remove)
          .flatMap(channel -> users.getOrDefault(channel, List.of()).stream())
          .filter(trace -> omissible.remove(trace.id()) != null)
          .forEach(trace -> running.add(trace.effects()));
    }
    return omissible;
  }

  /** A new trace, with the old one's age if it only ran along and did what it did before. */
  Trace dated(Trace trace) {
    Trace old = standing.get(trace.id());
    return old != null && repeatedHits(old).equals(repeatedHits(trace))
        ? trace.unchangedSince(old.changedIn())
        : trace;
  }

  private static BitSet repeatedHits(Trace trace) {
    BitSet slots = new BitSet();
    IntStream.of(trace.slots().hit()).forEach(slots::set);
    IntStream.of(trace.slots().made()).forEach(slots::clear);
    return slots;
  }
}
