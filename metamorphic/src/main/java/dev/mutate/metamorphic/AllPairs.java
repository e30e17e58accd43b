package dev.mutate.metamorphic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A greedy covering array of strength two. */
final class AllPairs {
  private record Choice(int parameter, int partition) {}

  private final List<Integer> sizes;
  private final Set<List<Choice>> uncovered = new LinkedHashSet<>();

  private AllPairs(List<Integer> sizes) {
    this.sizes = sizes;
    uncovered.addAll(
        pairs(IntStream.range(0, sizes.size()).boxed().flatMap(this::choices).toList()));
  }

  /** Each row has the index of a partition for each parameter. */
  static List<List<Integer>> rows(List<Integer> sizes) {
    AllPairs cover = new AllPairs(sizes);
    List<List<Integer>> rows = new ArrayList<>();
    while (!cover.uncovered.isEmpty()) {
      rows.add(cover.nextRow());
    }
    return rows;
  }

  /** It starts from a pair that is missing, so each row gains one at least. */
  private List<Integer> nextRow() {
    List<Choice> row = new ArrayList<>(uncovered.iterator().next());
    Set<Integer> fixed = Set.of(row.get(0).parameter(), row.get(1).parameter());
    for (int parameter = 0; parameter < sizes.size(); parameter++) {
      if (!fixed.contains(parameter)) {
        row.add(
            choices(parameter)
                .max(Comparator.comparingLong(choice -> gain(row, choice)))
                .orElseThrow());
      }
    }
    pairs(row).forEach(uncovered::remove);
    return row.stream()
        .sorted(Comparator.comparingInt(Choice::parameter))
        .map(Choice::partition)
        .toList();
  }

  private long gain(List<Choice> row, Choice next) {
    return row.stream()
        .filter(
            each ->
                uncovered.contains(List.of(each, next)) || uncovered.contains(List.of(next, each)))
        .count();
  }

  private Stream<Choice> choices(int parameter) {
    return IntStream.range(0, sizes.get(parameter))
        .mapToObj(partition -> new Choice(parameter, partition));
  }

  private static List<List<Choice>> pairs(List<Choice> choices) {
    return choices.stream()
        .flatMap(
            one ->
                choices.stream()
                    .filter(other -> one.parameter() < other.parameter())
                    .map(other -> List.of(one, other)))
        .toList();
  }
}
