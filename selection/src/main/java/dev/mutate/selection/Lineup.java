package dev.mutate.selection;

import dev.mutate.model.Matrix;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Orders tests: recent failures, then whichever adds the most kills, then the rest by their kills.
 * A test follows those that it needs.
 */
final class Lineup {
  private final Matrix matrix;
  private final Market market;
  private final List<Integer> failed;
  private final int[] kills;
  private final int[] own;

  /**
   * Prepares orders.
   *
   * @param failed the tests that failed recently, the latest first
   */
  Lineup(Matrix matrix, Market market, List<Integer> failed) {
    this.matrix = matrix;
    this.market = market;
    this.failed = failed;
    BitSet all = market.allTests();
    kills = all.stream().map(test -> market.killsWith(test, all).cardinality()).toArray();
    own = all.stream().map(test -> (int) market.ownKills(test, all).count()).toArray();
  }

  /** These tests, which hold all that they need. */
  List<Step> of(BitSet tests) {
    Line line = new Line();
    failed.stream().filter(tests::get).forEach(test -> line.add(market.withNeeds(test).stream()));
    List<Way> ways = market.ways().stream().filter(way -> way.isWithin(tests)).toList();
    for (Way way : Greedy.MOST_KILLS.picks(market, ways, line.placed, Long.MAX_VALUE)) {
      line.add(way.tests().stream().mapToInt(Integer::intValue));
    }
    tests.stream()
        .boxed()
        .sorted(
            Comparator.comparingInt((Integer test) -> -kills[test]).thenComparingLong(market::cost))
        .forEach(test -> line.add(market.withNeeds(test).stream()));
    return line.steps;
  }

  private final class Line {
    private final List<Step> steps = new ArrayList<>();
    private final BitSet placed = new BitSet();
    private final BitSet killed = new BitSet();

    void add(IntStream tests) {
      for (int test : tests.filter(each -> !placed.get(each)).toArray()) {
        Duration time = Duration.ofNanos(market.price(List.of(test), placed));
        placed.set(test);
        int before = killed.cardinality();
        killed.or(market.killsWith(test, placed));
        steps.add(
            new Step(
                matrix.tests().get(test),
                kills[test],
                own[test],
                killed.cardinality() - before,
                time,
                failed.contains(test)));
      }
    }
  }
}
