package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.history.Input;
import dev.mutate.history.Precedent;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Settings;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.recording.Recording;
import dev.mutate.runner.recording.Unit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps the matrix in the history: a row for each unit, and a column for each mutant that needs
 * fresh state. Each is a part of a verdict, with its findings as lines of text in place of a
 * reason. Mutate's own version is among the inputs, so no other version reads those lines.
 */
final class PollBook {
  /**
   * What is known of a unit.
   *
   * @param answers whether it kills, by the id of each mutant that it has faced
   */
  record Entry(Footing footing, Map<String, Boolean> answers, BitSet inputs) {}

  private final Case module;
  private final Recording recording;
  private final Dependencies dependencies;
  private final List<String> keys;
  private final Map<String, Unit> byKey = new HashMap<>();
  private final long leftOut;

  PollBook(Case module) {
    this.module = module;
    recording = module.recording();
    dependencies = module.dependencies();
    keys =
        recording.units().stream()
            .map(unit -> Hash.hex(Hash.inOrder(Stream.of(unit.id()))))
            .toList();
    recording.units().forEach(unit -> byKey.put(keys.get(unit.index()), unit));
    leftOut = Hash.inOrder(module.ledger().leftOut().ids().stream());
  }

  /** A unit's row, if it stands. */
  Optional<Entry> row(Unit unit) {
    return standing(rowKey(unit), basis(unit)).flatMap(earlier -> row(unit, earlier));
  }

  private Optional<Entry> row(Unit unit, Precedent earlier) {
    List<String> lines = lines(earlier);
    String[] facts = lines.get(0).split(" ", -1);
    Map<String, Boolean> answers = new HashMap<>();
    words(lines.get(2)).forEach(id -> answers.put(id, true));
    words(lines.get(3)).forEach(id -> answers.put(id, false));
    return unchanged(lines.get(1), earlier)
        .map(
            units ->
                new Footing(
                    unit,
                    units,
                    Boolean.parseBoolean(facts[0]),
                    Boolean.parseBoolean(facts[1]),
                    Duration.parse(facts[2]),
                    Duration.parse(facts[3]),
                    lines.subList(4, lines.size())))
        .map(footing -> new Entry(footing, answers, earlier.inputs()));
  }

  void save(Entry row) {
    Footing footing = row.footing();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s %s %s %s"
            .formatted(
                footing.needsJvm(), footing.isRepeatable(), footing.time(), footing.setUp()));
    lines.add(text(footing.units()));
    lines.add(answered(row, true));
    lines.add(answered(row, false));
    lines.addAll(footing.classes());
    BitSet inputs = recording.inputs(footing.units());
    inputs.or(row.inputs());
    if (!footing.isFirm()) {
      inputs.or(dependencies.everything());
    }
    save(rowKey(footing.unit()), declaration(footing.unit()), basis(footing.unit()), lines, inputs);
  }

  private static String answered(Entry row, boolean kills) {
    return row.answers().entrySet().stream()
        .filter(answer -> answer.getValue() == kills)
        .map(Map.Entry::getKey)
        .sorted()
        .collect(Collectors.joining(" "));
  }

  /** The input that changes when the unit goes, by which the history prunes its row. */
  private int declaration(Unit unit) {
    return recording.trace(unit).inputs().stream()
        .filter(
            number ->
                List.of(Input.Kind.TESTS, Input.Kind.WHOLE)
                    .contains(dependencies.inputs().get(number).kind()))
        .findFirst()
        .orElseGet(() -> dependencies.suite().nextSetBit(0));
  }

  /**
   * A mutant's column, if it stands.
   *
   * @param question a hash of what was tried
   */
  Optional<List<Cell>> column(Mutant mutant, long question) {
    Optional<Precedent> earlier = standing(columnKey(mutant), question + leftOut);
    if (earlier.isEmpty()) {
      return Optional.empty();
    }
    List<Cell> cells = new ArrayList<>();
    for (String line : lines(earlier.get()).stream().filter(each -> !each.isEmpty()).toList()) {
      Optional<List<Unit>> units = unchanged(line, earlier.get());
      if (units.isEmpty()) {
        return Optional.empty();
      }
      cells.add(new Cell(units.get().get(0), units.get().subList(1, units.get().size())));
    }
    return Optional.of(cells);
  }

  void save(Mutant mutant, long question, List<Cell> cells, BitSet inputs) {
    save(
        columnKey(mutant),
        dependencies.number(dependencies.codebase().methodOf(mutant).method()),
        question + leftOut,
        cells.stream().map(cell -> text(List.of(cell.unit())) + " " + text(cell.with())).toList(),
        inputs);
  }

  private void save(String key, int anchor, long basis, List<String> lines, BitSet inputs) {
    inputs.set(anchor);
    module
        .history()
        .save(
            new Precedent(
                key,
                anchor,
                new Verdict(
                    Status.PENDING, null, String.join("\n", lines), true, false, Occasion.NEW),
                "",
                basis,
                recording.generation(),
                Settings.Confirmation.NONE,
                inputs));
  }

  private Optional<Precedent> standing(String key, long basis) {
    return module
        .history()
        .precedent(key)
        .filter(each -> each.basis() == basis && dependencies.changeIn(each.inputs()).isEmpty());
  }

  /** The units of a line; empty if one has gone, or has done something else since. */
  private Optional<List<Unit>> unchanged(String line, Precedent earlier) {
    List<Unit> units = new ArrayList<>();
    for (String key : words(line)) {
      Unit unit = byKey.get(key);
      if (unit == null || recording.trace(unit).changedIn() > earlier.generation()) {
        return Optional.empty();
      }
      units.add(unit);
    }
    return Optional.of(units);
  }

  private long basis(Unit unit) {
    return leftOut + Hash.inOrder(Stream.of(text(recording.fileSuppliersFor(unit))));
  }

  private String rowKey(Unit unit) {
    return "|row " + keys.get(unit.index());
  }

  private static String columnKey(Mutant mutant) {
    return Credits.key(mutant.id(), "column");
  }

  String text(List<Unit> units) {
    return units.stream().map(unit -> keys.get(unit.index())).collect(Collectors.joining(" "));
  }

  private static List<String> lines(Precedent earlier) {
    return List.of(requireNonNull(earlier.verdict().reason()).split("\n", -1));
  }

  private static List<String> words(String line) {
    return line.isBlank() ? List.of() : List.of(line.strip().split(" ", -1));
  }
}
