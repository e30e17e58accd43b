package dev.mutate.runner.judging;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Matrix;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestName;
import dev.mutate.runner.recording.Unit;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a {@link Poll} found.
 *
 * @param footings in the suite's order
 * @param cells by the mutant's id
 */
record Returns(List<Footing> footings, Map<String, List<Cell>> cells) {
  /** No filter tells overloaded methods apart, so they become one test. A disabled one is none. */
  Matrix matrix(ProjectModule module) {
    Set<Unit> killers =
        cells.values().stream().flatMap(List::stream).map(Cell::unit).collect(Collectors.toSet());
    Map<TestName, List<Footing>> byName =
        footings.stream()
            .filter(Footing::isFirm)
            .filter(each -> !each.time().isZero() || killers.contains(each.unit()))
            .collect(
                Collectors.groupingBy(
                    each -> name(each.unit()), LinkedHashMap::new, Collectors.toList()));
    Map<TestName, Integer> places = new HashMap<>();
    byName.keySet().forEach(name -> places.put(name, places.size()));
    Map<String, List<Matrix.Kill>> kills = new HashMap<>();
    cells.forEach(
        (mutant, found) -> {
          if (!found.isEmpty()) {
            kills.put(mutant, kills(found, places));
          }
        });
    return new Matrix(
        byName.entrySet().stream()
            .map(each -> test(module.name(), each.getKey(), each.getValue(), places))
            .toList(),
        kills,
        footings.stream()
            .filter(each -> !each.isFirm())
            .map(each -> name(each.unit()).toString())
            .distinct()
            .toList(),
        List.of(module.workdir()),
        true);
  }

  private static List<Matrix.Kill> kills(List<Cell> found, Map<TestName, Integer> places) {
    return found.stream()
        .map(
            cell ->
                new Matrix.Kill(
                    requireNonNull(places.get(name(cell.unit()))),
                    others(cell.with().stream(), name(cell.unit()), places)))
        .distinct()
        .sorted(Comparator.comparingInt(Matrix.Kill::test))
        .toList();
  }

  private static Matrix.Test test(
      String suite, TestName name, List<Footing> parts, Map<TestName, Integer> places) {
    return new Matrix.Test(
        suite,
        name,
        parts.stream()
            .flatMap(each -> each.classes().stream())
            .filter(type -> name.isClass() && !type.equals(name.className()))
            .distinct()
            .toList(),
        parts.stream().map(Footing::time).reduce(Duration.ZERO, Duration::plus),
        parts.get(0).setUp(),
        others(parts.stream().flatMap(each -> each.units().stream()), name, places));
  }

  private static List<Integer> others(
      Stream<Unit> units, TestName own, Map<TestName, Integer> places) {
    return units
        .map(Returns::name)
        .filter(name -> !name.equals(own))
        .flatMap(name -> Stream.ofNullable(places.get(name)))
        .distinct()
        .sorted()
        .toList();
  }

  private static TestName name(Unit unit) {
    String[] parts = unit.name().split("#", 2);
    return new TestName(
        unit.className().split("#", 2)[0], parts[0], parts.length == 2 ? parts[1] : "");
  }
}
