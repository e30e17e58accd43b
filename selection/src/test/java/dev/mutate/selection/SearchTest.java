package dev.mutate.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Matrix;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The searches beside a look at every set, which reads the matrix in a way of its own. */
class SearchTest {
  private static final int TESTS = 9;

  private static boolean hasAllItNeeds(Matrix matrix, BitSet set) {
    return set.stream()
        .allMatch(test -> matrix.tests().get(test).needs().stream().allMatch(set::get));
  }

  private static long kills(Matrix matrix, BitSet set) {
    return matrix.kills().values().stream()
        .filter(
            cells ->
                cells.stream()
                    .anyMatch(
                        cell -> set.get(cell.test()) && cell.with().stream().allMatch(set::get)))
        .count();
  }

  private static long cost(Matrix matrix, BitSet set) {
    List<Matrix.Test> tests = set.stream().mapToObj(matrix.tests()::get).toList();
    record SetUp(String type, Duration time) {}
    return tests.stream().mapToLong(test -> test.time().toNanos()).sum()
        + tests.stream()
            .map(test -> new SetUp(test.name().outer(), test.setUp()))
            .distinct()
            .mapToLong(each -> each.time().toNanos())
            .sum();
  }

  private static List<BitSet> everySet(Matrix matrix) {
    return LongStream.range(0, 1 << TESTS)
        .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
        .filter(set -> hasAllItNeeds(matrix, set))
        .toList();
  }

  @Property(seed = "1", tries = 300)
  void noCheaperSetKeepsEveryKill(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 14) int mutants) {
    Matrix matrix = Matrices.random(seed, TESTS, mutants);

    Choice choice = Cheapest.cover(new Market(matrix));

    assertThat(choice.isBest()).isTrue();
    assertThat(hasAllItNeeds(matrix, choice.tests())).isTrue();
    assertThat(kills(matrix, choice.tests())).isEqualTo(mutants);
    assertThat(everySet(matrix))
        .filteredOn(set -> kills(matrix, set) == mutants)
        .allMatch(set -> cost(matrix, set) >= cost(matrix, choice.tests()));
  }

  @Property(seed = "1", tries = 300)
  void noSetWithinTheBudgetKeepsMore(@ForAll long seed, @ForAll @IntRange(max = 70) int millis) {
    Matrix matrix = Matrices.random(seed, TESTS, 16);
    long budget = Duration.ofMillis(millis).toNanos();

    Choice choice = Budgeted.within(new Market(matrix), budget);

    assertThat(choice.isBest()).isTrue();
    assertThat(hasAllItNeeds(matrix, choice.tests())).isTrue();
    assertThat(cost(matrix, choice.tests())).isLessThanOrEqualTo(budget);
    assertThat(everySet(matrix))
        .filteredOn(set -> cost(matrix, set) <= budget)
        .allMatch(set -> kills(matrix, set) <= kills(matrix, choice.tests()));
  }

  @Property(seed = "1", tries = 100)
  void anOrderHasEachTestOnceAndAfterThoseItNeeds(
      @ForAll long seed, @ForAll @IntRange(max = 29) int failed) {
    Matrix matrix = Matrices.random(seed, 30, 40);

    Selection selection = Selection.of(matrix, null, List.of(failed));

    for (List<Step> order : List.of(selection.all(), selection.chosen())) {
      List<Integer> seen = new ArrayList<>();
      for (Step step : order) {
        assertThat(seen.containsAll(step.test().needs())).isTrue();
        seen.add(matrix.tests().indexOf(step.test()));
      }
      BitSet set = new BitSet();
      seen.forEach(set::set);
      assertThat(seen).doesNotHaveDuplicates();
      assertThat(Selection.kills(order)).isEqualTo(40);
      assertThat(Selection.time(order).toNanos()).isEqualTo(cost(matrix, set));
    }
    assertThat(selection.all()).hasSize(30);
  }

  @Test
  void aSearchThatIsCutShortSaysSoAndStillKeepsItsPromise() {
    Matrix matrix = Matrices.random(1, 60, 300);
    Market market = new Market(matrix);

    Choice cover = Cheapest.cover(market, 1000);
    Choice some = Budgeted.within(market, cost(matrix, cover.tests()) / 3, 1000);

    assertThat(List.of(cover, some))
        .noneMatch(Choice::isBest)
        .allMatch(each -> hasAllItNeeds(matrix, each.tests()));
    assertThat(kills(matrix, cover.tests())).isEqualTo(300);
    assertThat(cost(matrix, some.tests())).isBetween(1L, cost(matrix, cover.tests()) / 3);
  }
}
