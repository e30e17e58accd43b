package dev.mutate.history;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells new survivors from old ones that have a new id. An id changes when a like mutant comes or
 * goes above it in its method, and when the method or its class is renamed.
 */
final class Movement {
  private final Map<String, Row> before;
  private final Result result;
  private final Map<List<String>, Long> sizesBefore;
  private final Map<List<String>, Long> sizesNow;

  /**
   * The old survivors whose ids are gone or may now be another mutant's, by each key that may find
   * them.
   */
  private final Map<List<Object>, Deque<Row>> displaced = new HashMap<>();

  private final Set<String> found = new HashSet<>();
  private final List<Mutant> newSurvivors = new ArrayList<>();

  Movement(Map<String, Row> before, Result result, Scope scope) {
    this.before = before;
    this.result = result;
    sizesBefore = sizes(before.values().stream());
    sizesNow = sizes(result.found().map(Movement::row));
    Set<String> classes = result.found().map(Mutant::className).collect(Collectors.toSet());
    Set<String> stillMissed =
        Stream.concat(
                result.passedOver().stream(),
                result.mutants().stream()
                    .filter(each -> !each.verdict().status().isKill())
                    .map(JudgedMutant::mutant))
            .map(Mutant::id)
            .collect(Collectors.toSet());
    for (Row row : before.values()) {
      if (row.outcome() != Row.Outcome.KILLED
          && row.isIn(scope)
          && !stillMissed.contains(row.id())) {
        keys(row, classes)
            .forEach(key -> displaced.computeIfAbsent(key, same -> new ArrayDeque<>()).add(row));
      }
    }
    result.mutants().stream()
        .filter(
            each ->
                each.isOpen()
                    && outcomeBefore(each).orElse(Row.Outcome.KILLED) == Row.Outcome.KILLED)
        .map(JudgedMutant::mutant)
        .filter(mutant -> !isOld(row(mutant)))
        .forEach(newSurvivors::add);
  }

  private static Row row(Mutant mutant) {
    return Row.of(mutant, Row.Outcome.UNKNOWN);
  }

  private static Map<List<String>, Long> sizes(Stream<Row> rows) {
    return rows.collect(Collectors.groupingBy(Row::likes, Collectors.counting()));
  }

  private Stream<List<Object>> keys(Row old, Set<String> classes) {
    Long size = sizesBefore.get(old.likes());
    if (sizesNow.containsKey(old.likes())) {
      return Objects.equals(size, sizesNow.get(old.likes()))
          ? Stream.of()
          : Stream.of(inPlace(old));
    }
    return Stream.of(
        classes.contains(old.className())
            ? inClass(old, sizesBefore)
            : inAnyClass(old, sizesBefore));
  }

  private static List<Object> inPlace(Row row) {
    return List.of(row.likes());
  }

  private static List<Object> inClass(Row row, Map<List<String>, Long> sizes) {
    return List.of(
        row.className(), row.descriptor(), row.operator(), sizes.getOrDefault(row.likes(), 0L));
  }

  private static List<Object> inAnyClass(Row row, Map<List<String>, Long> sizes) {
    return List.of(row.method(), row.operator(), sizes.getOrDefault(row.likes(), 0L));
  }

  /** Each old survivor can stand for one of today's. */
  private boolean isOld(Row now) {
    List<List<Object>> keys =
        sizesBefore.containsKey(now.likes())
            ? List.of(inPlace(now))
            : List.of(inClass(now, sizesNow), inAnyClass(now, sizesNow));
    for (List<Object> key : keys) {
      Deque<Row> candidates = displaced.get(key);
      if (candidates != null && !candidates.isEmpty()) {
        return found.add(candidates.remove().id());
      }
    }
    return false;
  }

  private Optional<Row.Outcome> outcomeBefore(JudgedMutant judged) {
    return Optional.ofNullable(before.get(judged.mutant().id())).map(Row::outcome);
  }

  List<Mutant> newSurvivors() {
    return newSurvivors;
  }

  List<Mutant> newlyKilled() {
    return result.mutants().stream()
        .filter(each -> each.verdict().status().isKill() && !found.contains(each.mutant().id()))
        .filter(each -> outcomeBefore(each).equals(Optional.of(Row.Outcome.MISSED)))
        .map(JudgedMutant::mutant)
        .toList();
  }
}
