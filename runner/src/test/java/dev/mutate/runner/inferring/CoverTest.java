package dev.mutate.runner.inferring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.RelationKills;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoverTest {
  private static List<String> killed(List<RelationKills> relations) {
    return relations.stream()
        .flatMap(each -> each.kills().stream())
        .map(RelationKills.Kill::mutant)
        .toList();
  }

  @Test
  void keepsEveryKillAndNoRelationThatAddsNone() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<RelationKills> all =
          IntStream.range(0, 8)
              .mapToObj(
                  number ->
                      new RelationKills(
                          "r" + number,
                          random
                              .ints(random.nextInt(6), 0, 10)
                              .distinct()
                              .mapToObj(
                                  mutant -> new RelationKills.Kill("m" + mutant, "", false, false))
                              .toList()))
              .toList();

      List<RelationKills> kept = Cover.of(all);

      assertThat(killed(kept)).containsAll(killed(all));
      assertThat(kept)
          .allMatch(
              each ->
                  each.kills().stream()
                      .anyMatch(kill -> Collections.frequency(killed(kept), kill.mutant()) == 1));
    }
  }
}
