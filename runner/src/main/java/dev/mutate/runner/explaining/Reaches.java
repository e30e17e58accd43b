package dev.mutate.runner.explaining;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.history.SuiteTrace;
import dev.mutate.model.Mutant;
import dev.mutate.protocol.RelationIds;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.ProbeTable;
import dev.mutate.runner.recording.Coverage;
import dev.mutate.runner.recording.LeftOut;
import dev.mutate.survivors.hint.Reach;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a stored recording, whose probes go by their keys, for the hints. */
final class Reaches {
  /** That of no test at all. */
  static final Reach NONE =
      new Reach(
          List.of(),
          mutant -> Optional.of(new Reach.Hits(new BitSet(), new BitSet())),
          method -> new BitSet());

  private final Coverage coverage;
  private final Codebase codebase;
  private final Map<Long, Integer> probes = new HashMap<>();
  private final BitSet trusted = new BitSet();
  private final Map<Routine, BitSet> entering = new HashMap<>();

  private Reaches(SuiteTrace suite, Codebase codebase, LeftOut leftOut) {
    this.codebase = codebase;
    coverage = new Coverage(suite);
    for (int probe = 0; probe < suite.probes().length; probe++) {
      probes.put(suite.probes()[probe], probe);
    }
    IntStream.range(0, suite.units().size())
        .filter(unit -> !leftOut.has(suite.units().get(unit).id()))
        .forEach(trusted::set);
  }

  static Reach of(SuiteTrace suite, Codebase codebase, LeftOut leftOut) {
    Reaches reaches = new Reaches(suite, codebase, leftOut);
    return new Reach(
        suite.units().stream()
            .map(
                unit ->
                    new Reach.Test(
                        unit.test().name(), unit.slots().hit().length, RelationIds.has(unit.id())))
            .toList(),
        reaches::hits,
        method -> reaches.entering.computeIfAbsent(method, reaches::entering));
  }

  private Optional<Reach.Hits> hits(Mutant mutant) {
    return Optional.ofNullable(probes.get(ProbeTable.key(mutant)))
        .map(
            probe ->
                new Reach.Hits(
                    trusted(coverage.reaching(probe)), trusted(coverage.infecting(probe))));
  }

  private BitSet entering(Routine method) {
    return codebase
        .method(method.owner().name, method.method().name, method.method().desc)
        .map(member -> probes.get(ProbeTable.key(member.method())))
        .map(probe -> trusted(coverage.reaching(probe)))
        .orElse(trusted);
  }

  private BitSet trusted(BitSet units) {
    units.and(trusted);
    return units;
  }
}
