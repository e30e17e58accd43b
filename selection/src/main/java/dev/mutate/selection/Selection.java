package dev.mutate.selection;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Matrix;
import dev.mutate.model.NothingToJudgeException;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tests for a quick first stage.
 *
 * @param chosen in the order to run them
 * @param all every test of the matrix, likewise
 * @param isBest false if the search was cut short, so that a better set may exist
 */
public record Selection(List<Step> chosen, List<Step> all, boolean isBest) {
  /**
   * Chooses. It refuses to choose nothing, since a build takes an empty filter for all tests.
   *
   * @param budget null if every kill is to be kept
   * @param failed the places of the tests that failed recently, the latest first
   */
  public static Selection of(Matrix matrix, @Nullable Duration budget, List<Integer> failed) {
    if (matrix.kills().isEmpty()) {
      throw new NothingToJudgeException(
          "No test kills a mutant of the last run, so there is nothing to select by."
              + " Do 'mutate run --matrix' on more of the code.");
    }
    Market market = new Market(matrix);
    Choice choice =
        budget == null ? Cheapest.cover(market) : Budgeted.within(market, budget.toNanos());
    if (choice.tests().isEmpty()) {
      long least =
          market.ways().stream()
              .mapToLong(way -> market.price(way.tests(), new BitSet()))
              .min()
              .orElseThrow();
      throw new BadInputException(
          "No test that kills a mutant fits the --budget. Give at least %sms."
              .formatted(Duration.ofNanos(least - 1).toMillis() + 1));
    }
    Lineup lineup = new Lineup(matrix, market, failed);
    return new Selection(lineup.of(choice.tests()), lineup.of(market.allTests()), choice.isBest());
  }

  public static int kills(List<Step> steps) {
    return steps.stream().mapToInt(Step::added).sum();
  }

  public static Duration time(List<Step> steps) {
    return steps.stream().map(Step::time).reduce(Duration.ZERO, Duration::plus);
  }

  public boolean hasSeveralSuites() {
    return all.stream().map(step -> step.test().suite()).distinct().count() > 1;
  }

  public List<Step> killingNothing() {
    return all.stream().filter(step -> step.kills() == 0).toList();
  }

  /** Each of these can be spared alone, but not all of them together. */
  public List<Step> killingNothingOfTheirOwn() {
    return all.stream().filter(step -> step.kills() > 0 && step.own() == 0).toList();
  }
}
