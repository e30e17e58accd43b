package dev.mutate.runner.inferring;

import dev.mutate.model.RelationKills;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Drops relations or tests until each that is left kills a mutant which no other does. */
public final class Cover {
  private Cover() {}

  /** The relations with the fewest kills go first. */
  public static List<RelationKills> of(List<RelationKills> relations) {
    return of(
        relations,
        Comparator.<RelationKills>comparingInt(each -> each.kills().size())
            .thenComparingInt(each -> -each.name().length()),
        each -> each.kills().stream().map(RelationKills.Kill::mutant).toList());
  }

  /**
   * Those that are left, the strongest first. Together they kill all that was killed.
   *
   * @param kills gives the ids of the mutants that one kills
   */
  public static <T> List<T> of(
      List<T> all, Comparator<T> weakestFirst, Function<T, Collection<String>> kills) {
    Map<String, Integer> killers = new HashMap<>();
    all.forEach(each -> kills.apply(each).forEach(id -> killers.merge(id, 1, Integer::sum)));
    List<T> kept = new ArrayList<>();
    for (T each : all.stream().sorted(weakestFirst).toList()) {
      Collection<String> own = kills.apply(each);
      if (own.stream().anyMatch(id -> killers.getOrDefault(id, 0) == 1)) {
        kept.add(0, each);
      } else {
        own.forEach(id -> killers.merge(id, -1, Integer::sum));
      }
    }
    return kept;
  }
}
