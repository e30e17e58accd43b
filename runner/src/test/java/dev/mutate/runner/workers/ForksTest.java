package dev.mutate.runner.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.protocol.Request;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForksTest {
  @Test
  void classesShareAJvmUpToTheLimitAndNestedOnesDoNotCount() {
    Forks forks = new Forks(List.of("a.A", "a.A$In", "a.B", "a.C"), 2);
    String ofB = "[engine:junit-vintage]/[runner:a.B]/[test:m(a.B)]";
    String ofC = "[engine:junit-jupiter]/[class:a.C$In]/[method:m()]";

    assertThat(
            forks.split(new Request.Selection(List.of("a.A$In"), List.of(ofC, ofB), List.of(ofC))))
        .containsExactly(
            Map.entry(0, new Request.Selection(List.of("a.A$In"), List.of(ofB), List.of())),
            Map.entry(1, new Request.Selection(List.of(), List.of(ofC), List.of(ofC))));
  }
}
