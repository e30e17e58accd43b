package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Hash;
import dev.mutate.model.Progress;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.RelationIds;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import dev.mutate.runner.workers.Crew;
import dev.mutate.runner.workers.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks every test about every killed mutant that it could kill. The verdicts are in by then. */
final class Poll {
  private final Case module;
  private final Recording recording;
  private final Trials trials;
  private final Progress progress;
  private final PollBook book;
  private final List<Job> jobs;
  private final Map<Job, Stand> stands;
  private final List<Unit> suite;
  private final Map<Unit, Footing> footings = new ConcurrentHashMap<>();
  private final Map<String, List<Cell>> cells = new ConcurrentHashMap<>();

  Poll(Case module, Trials trials, Function<Job, Stand> newStand, Progress progress) {
    this.module = module;
    this.trials = trials;
    this.progress = progress;
    recording = module.recording();
    book = new PollBook(module);
    jobs = trials.bench().pool().jobs();
    stands = jobs.stream().collect(Collectors.toMap(Function.identity(), newStand));
    suite =
        recording.units().stream()
            .filter(unit -> !RelationIds.has(unit.id()))
            .filter(unit -> !trials.bench().trust().isQuarantined(unit))
            .toList();
  }

  Returns take(List<MutantProbe> killed) throws InterruptedException {
    Map<Unit, List<MutantProbe>> asked = new HashMap<>();
    for (MutantProbe probe : killed) {
      cells.put(probe.mutant().id(), Collections.synchronizedList(new ArrayList<>()));
      if (!needsFreshState(probe)) {
        infecting(probe)
            .forEach(unit -> asked.computeIfAbsent(unit, key -> new ArrayList<>()).add(probe));
      }
    }
    // Backwards, in new workers: no unit then finds what earlier ones leave in a library.
    jobs.forEach(Job::retire);
    List<Unit> backwards = new ArrayList<>(suite);
    Collections.reverse(backwards);
    progress.phase("Finding all that each test kills", suite.size());
    Crew.work(
        jobs,
        backwards,
        (job, unit) -> {
          fillRow(requireNonNull(stands.get(job)), unit, asked.getOrDefault(unit, List.of()));
          progress.advance(1);
        });
    List<MutantProbe> left =
        killed.stream().filter(probe -> needsFreshState(probe) || lacksKiller(probe)).toList();
    if (!left.isEmpty()) {
      progress.phase("Finding the kills that need fresh state", left.size());
    }
    Crew.work(
        jobs,
        left,
        (job, probe) -> {
          fillColumn(requireNonNull(stands.get(job)), probe);
          progress.advance(1);
        });
    return new Returns(suite.stream().map(this::footing).toList(), cells);
  }

  private void fillRow(Stand stand, Unit unit, List<MutantProbe> probes)
      throws InterruptedException {
    Optional<PollBook.Entry> earlier = book.row(unit);
    Footing footing =
        earlier.isPresent()
            ? earlier.get().footing()
            : new Audition(stand, recording, suite, unit).hold();
    Map<String, Boolean> answers =
        new HashMap<>(earlier.map(PollBook.Entry::answers).orElse(Map.of()));
    List<MutantProbe> open =
        probes.stream().filter(probe -> !answers.containsKey(probe.mutant().id())).toList();
    if (earlier.isEmpty() || (footing.isFirm() && !open.isEmpty())) {
      Row row = new Row(stand, trials, footing, earlier.isEmpty());
      for (MutantProbe probe : open) {
        answers.put(probe.mutant().id(), row.kills(probe));
      }
      if (footing.units().size() != 1 || footing.needsJvm() || recording.changesJdk(unit)) {
        stand.clear();
      }
      if (row.isVoid()) {
        footing = Footing.none(unit);
        answers.clear();
      }
      BitSet inputs = stand.takeInputs();
      earlier.ifPresent(entry -> inputs.or(entry.inputs()));
      book.save(new PollBook.Entry(footing, answers, inputs));
    }
    footings.put(unit, footing);
    probes.stream()
        .filter(probe -> answers.getOrDefault(probe.mutant().id(), false))
        .forEach(probe -> cellsOf(probe).add(new Cell(unit, List.of())));
  }

  private void fillColumn(Stand stand, MutantProbe probe) throws InterruptedException {
    List<Cell> known = cellsOf(probe);
    List<Footing> candidates = firm(candidates(probe));
    List<Footing> makers = firm(recording.oneTimeCode().makers(probe.number()));
    long question =
        Hash.inOrder(
            Stream.of(
                killer(probe),
                Hash.inAnyOrder(known.stream().map(cell -> cell.unit().id())),
                candidates.stream().map(each -> book.text(each.units())).toList(),
                makers.stream().map(each -> each.unit().id()).toList()));
    Optional<List<Cell>> earlier = book.column(probe.mutant(), question);
    if (earlier.isPresent()) {
      known.addAll(earlier.get());
      return;
    }
    int fromRows = known.size();
    known.addAll(new Column(stand, probe, makers).sweep(candidates));
    boolean needsTeam = lacksKiller(probe);
    if (needsTeam) {
      List<Unit> others = firm(withoutKillers(suite, probe)).stream().map(Footing::unit).toList();
      new Team(stand, recording, probe)
          .find(killer(probe).orElseThrow(), others)
          .map(this::beyondFooting)
          .ifPresent(known::add);
    }
    BitSet inputs = stand.takeInputs();
    if (needsTeam) {
      inputs.or(module.dependencies().everything());
    }
    book.save(probe.mutant(), question, List.copyOf(known.subList(fromRows, known.size())), inputs);
  }

  private Cell beyondFooting(Cell cell) {
    List<Unit> needed = footing(cell.unit()).units();
    return new Cell(
        cell.unit(), cell.with().stream().filter(unit -> !needed.contains(unit)).toList());
  }

  /** Any test that depends on the mutant's method may read what that left when it ran once. */
  private List<Unit> candidates(MutantProbe probe) {
    if (!needsFreshState(probe)) {
      return withoutKillers(infecting(probe), probe);
    }
    Dependencies dependencies = module.dependencies();
    int method = dependencies.number(dependencies.codebase().methodOf(probe.mutant()).method());
    List<Unit> dependents =
        suite.stream()
            .filter(
                unit ->
                    dependencies.probes().isEmpty() || recording.trace(unit).inputs().get(method))
            .toList();
    return probe.isWoven() ? Narrowing.joined(dependents, trials.testsAndHeirs(probe)) : dependents;
  }

  private boolean needsFreshState(MutantProbe probe) {
    return !probe.isWoven() || recording.oneTimeCode().has(probe.number());
  }

  /** Whether the test that gave the verdict has no cell yet. */
  private boolean lacksKiller(MutantProbe probe) {
    Optional<List<Unit>> failed = killer(probe).map(recording::unitsAt);
    return failed.isPresent()
        && cellsOf(probe).stream()
            .noneMatch(cell -> failed.get().isEmpty() || failed.get().contains(cell.unit()));
  }

  private Optional<String> killer(MutantProbe probe) {
    return module.ledger().killer(probe.mutant()).filter(id -> !RelationIds.has(id));
  }

  private List<Unit> infecting(MutantProbe probe) {
    return recording.units(recording.coverage().infecting(probe.number()));
  }

  private List<Unit> withoutKillers(List<Unit> units, MutantProbe probe) {
    BitSet killers = new BitSet();
    cellsOf(probe).forEach(cell -> killers.set(cell.unit().index()));
    return units.stream().filter(unit -> !killers.get(unit.index())).toList();
  }

  private List<Footing> firm(List<Unit> units) {
    return units.stream()
        .sorted(Comparator.comparingInt(Unit::index))
        .map(this::footing)
        .filter(Footing::isFirm)
        .toList();
  }

  private Footing footing(Unit unit) {
    return Optional.ofNullable(footings.get(unit)).orElseGet(() -> Footing.none(unit));
  }

  private List<Cell> cellsOf(MutantProbe probe) {
    return requireNonNull(cells.get(probe.mutant().id()));
  }
}
