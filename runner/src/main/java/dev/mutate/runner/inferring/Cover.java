package dev.mutate.runner.inferring;

import dev.mutate.model.RelationKills;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drops relations until each that is left kills a mutant which no other does. */
public final class Cover {
  private Cover() {}

  /** Those with the fewest kills go first. Together, the rest kill all that was killed. */
  public static List<RelationKills> of(List<RelationKills> relations) {
    Map<String, Integer> killers = new HashMap<>();
    relations.forEach(
        each -> each.kills().forEach(kill -> killers.merge(kill.mutant(), 1, Integer::sum)));
    List<RelationKills> kept = new ArrayList<>();
    Comparator<RelationKills> weakestFirst =
        Comparator.<RelationKills>comparingInt(each -> each.kills().size())
            .thenComparingInt(each -> -each.name().length());
    for (RelationKills each : relations.stream().sorted(weakestFirst).toList()) {
      if (each.kills().stream().anyMatch(kill -> killers.getOrDefault(kill.mutant(), 0) == 1)) {
        kept.add(0, each);
      } else {
        each.kills().forEach(kill -> killers.merge(kill.mutant(), -1, Integer::sum));
      }
    }
    return kept;
  }
}
