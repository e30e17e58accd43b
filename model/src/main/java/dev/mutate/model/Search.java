package dev.mutate.model;

import java.time.Duration;
import java.util.Map;
import java.util.Set;

/**
 * How tests are searched for.
 *
 * @param time for the search itself, in all modules together
 */
public record Search(Duration time, Set<Hazard> allowed) {
  public Search {
    allowed = Set.copyOf(allowed);
  }

  /**
   * What came of one.
   *
   * @param leftAlone how many mutants were not searched, by what their methods can do
   */
  public record Harvest(Suggestions suggestions, Map<Hazard, Integer> leftAlone) {}
}
