package dev.mutate.history;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** One module's history, as several shards have it between them. */
final class Joint {
  private final Stored base;
  private final Map<Integer, Input> inputs;
  private final Map<Input, Integer> numbers = new HashMap<>();
  private final Map<String, Absence> absences = new LinkedHashMap<>();
  private final Map<String, Precedent> precedents;
  private int nextNumber;

  /** Starts with the shard whose recording is kept. */
  Joint(Stored base) {
    this.base = base;
    inputs = new HashMap<>(base.inputs());
    inputs.forEach((number, input) -> numbers.put(input, number));
    nextNumber = inputs.keySet().stream().mapToInt(number -> number + 1).max().orElse(0);
    base.absences().forEach(each -> absences.put(each.id(), each));
    precedents = new HashMap<>(base.precedents());
  }

  /**
   * Takes another shard's verdicts. Each keeps its inputs, by which the next run checks it.
   *
   * @param judged the ids of that shard's mutants
   */
  void add(Stored shard, Set<String> judged) {
    Map<Integer, Integer> known = new HashMap<>();
    IntUnaryOperator renumber =
        old -> known.computeIfAbsent(old, key -> number(requireNonNull(shard.inputs().get(key))));
    shard
        .absences()
        .forEach(
            each ->
                absences.putIfAbsent(
                    each.id(), new Absence(each.id(), each.test(), map(each.inputs(), renumber))));
    Generations generations = new Generations(shard, base);
    for (Precedent each : shard.precedents().values()) {
      if (judged.contains(each.mutant().split("\\|", 2)[0])) {
        precedents.put(
            each.mutant(),
            new Precedent(
                each.mutant(),
                renumber.applyAsInt(each.method()),
                each.verdict(),
                each.killer(),
                each.basis(),
                generations.translate(each.generation()),
                each.confirmation(),
                map(each.inputs(), renumber)));
      }
    }
  }

  private int number(Input input) {
    return numbers.computeIfAbsent(
        input,
        key -> {
          inputs.put(nextNumber, input);
          return nextNumber++;
        });
  }

  private static BitSet map(BitSet numbers, IntUnaryOperator renumber) {
    BitSet mapped = new BitSet();
    numbers.stream().map(renumber).forEach(mapped::set);
    return mapped;
  }

  /** Into a database that has nothing of the module. */
  void write(Database database, String module) {
    ModuleHistory history =
        new ModuleHistory(database, module, Stored.NOTHING, new Inputs(inputs, (kind, name) -> 0));
    base.recording().ifPresent(suite -> history.save(suite, List.copyOf(absences.values())));
    history.save(precedents.values());
  }
}
