package dev.mutate.runner.judging;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.runner.inputs.Codebase;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Coverage;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Sets up the trials of woven mutants. */
record Trials(Bench bench, Dependencies dependencies, Killers killers) {
  Trial of(Job job, MutantProbe probe, List<Unit> units) {
    return new Trial(new Examination(bench, job, probe.number(), mayReset(probe.mutant())), units);
  }

  /**
   * The tests that infect a mutant. If its code runs once, those that may read the result follow:
   * the ones that use its class, the neighbours of the ones that ran it, and those that are named
   * after its class, which may only read a constant.
   */
  List<Unit> tests(MutantProbe probe) {
    Coverage coverage = bench.recording().coverage();
    BitSet infecting = coverage.infecting(probe.number());
    List<Unit> tests =
        new ArrayList<>(killers.order(probe.mutant(), bench.recording().units(infecting)));
    if (bench.recording().oneTimeCode().has(probe.number())) {
      Codebase.Member member = dependencies.codebase().methodOf(probe.mutant());
      BitSet readers = new BitSet();
      member.owner().methods().stream()
          .flatMap(method -> dependencies.probes().probe(method).stream())
          .forEach(method -> readers.or(coverage.reaching(method)));
      tests.stream()
          .map(Unit::classId)
          .distinct()
          .flatMap(id -> bench.recording().unitsAt(id).stream())
          .forEach(unit -> readers.set(unit.index()));
      bench
          .recording()
          .units(bench.recording().dependingOn(dependencies.number(member.method())))
          .stream()
          .filter(Killers.namedAfter(probe.mutant()))
          .forEach(unit -> readers.set(unit.index()));
      readers.andNot(infecting);
      tests.addAll(killers.order(probe.mutant(), bench.recording().units(readers)));
    }
    return tests;
  }

  /**
   * Those tests, and then the heirs of a costly result. A confirmation would find their kills too,
   * but only by making the result many more times.
   */
  List<Unit> testsAndHeirs(MutantProbe probe) {
    return withHeirs(probe, tests(probe).stream());
  }

  /** Likewise before a confirmation, to which it leaves the slow tests that only may be readers. */
  List<Unit> testsBeforeSuite(MutantProbe probe) {
    BitSet infecting = bench.recording().coverage().infecting(probe.number());
    return withHeirs(
        probe, tests(probe).stream().filter(unit -> infecting.get(unit.index()) || !unit.isSlow()));
  }

  private List<Unit> withHeirs(MutantProbe probe, Stream<Unit> tests) {
    List<Unit> heirs = bench.recording().oneTimeCode().heirs(probe.number());
    return heirs.isEmpty()
        ? tests.toList()
        : Stream.concat(tests, heirs.stream()).distinct().toList();
  }

  /** Whether the mutant may spoil code that clears static state, such as a {@code reset()}. */
  boolean mayReset(Mutant mutant) {
    return mutant.operator() == Operator.REMOVE_CALL
        || mutant.operator() == Operator.REMOVE_UNUSED_CALL
        || mutant.operator() == Operator.REMOVE_ASSIGNMENT
        || mutant.operator() == Operator.EMPTY_BODY
        || !dependencies.codebase().methodOf(mutant).method().staticState().isEmpty();
  }
}
