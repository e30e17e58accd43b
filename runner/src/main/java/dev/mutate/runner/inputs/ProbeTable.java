package dev.mutate.runner.inputs;

import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.MethodProbe;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.setup.WovenModule;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each probe of a woven module stands for, in terms that outlive edits. */
public final class ProbeTable {
  private final long[] keys;
  private final Map<Integer, Codebase.Member> methods = new HashMap<>();
  private final Map<String, Integer> probesByKey = new HashMap<>();

  public ProbeTable(WovenModule woven, Codebase codebase) {
    keys = new long[woven.archive().probes()];
    woven.mutants().stream()
        .filter(MutantProbe::isWoven)
        .forEach(each -> keys[each.number()] = key(each.mutant()));
    woven
        .methods()
        .forEach(
            (className, probes) -> {
              for (MethodProbe probe : probes) {
                Codebase.Member member =
                    codebase.method(className, probe.name(), probe.descriptor()).orElseThrow();
                methods.put(probe.number(), member);
                probesByKey.put(member.method().key(), probe.number());
                keys[probe.number()] = key(member.method());
              }
            });
  }

  public static long key(Mutant mutant) {
    return Long.parseUnsignedLong(mutant.id(), 16);
  }

  public static long key(MethodDigest method) {
    return Hash.inOrder(Stream.of(method.key()));
  }

  /** By the probe's number; 0 for a mutant that is not woven, and so is never hit. */
  public long[] keys() {
    return keys.clone();
  }

  /** Empty for a mutant's probe. */
  public Optional<Codebase.Member> method(int probe) {
    return Optional.ofNullable(methods.get(probe));
  }

  /** Empty if the method had no room for one. */
  public Optional<Integer> probe(MethodDigest method) {
    return Optional.ofNullable(probesByKey.get(method.key()));
  }

  public IntStream methodsThat(Predicate<MethodDigest> kind) {
    return methods.entrySet().stream()
        .filter(entry -> kind.test(entry.getValue().method()))
        .mapToInt(Map.Entry::getKey);
  }

  /** Whether the classes run as they are. */
  public boolean isEmpty() {
    return keys.length == 0;
  }
}
