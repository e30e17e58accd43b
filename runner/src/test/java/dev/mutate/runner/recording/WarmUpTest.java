package dev.mutate.runner.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.history.SuiteTrace;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  private static Unit unit(int index, int warmSeconds, int coldSeconds) {
    return new Unit(
        index,
        "",
        "",
        "",
        "",
        Duration.ofSeconds(warmSeconds),
        Duration.ofSeconds(coldSeconds),
        0,
        false,
        false);
  }

  @Test
  void aUnitIsAllowedTheStartsOfEarlierUnitsButNotOfLaterOnes() {
    List<Unit> units =
        List.of(unit(0, 1, 1), unit(1, 2, 7), unit(2, 9, 10), unit(3, 10, 70), unit(4, 1, 1));
    // Two seconds of discovery, and the slowest start.
    Duration all = Duration.ofSeconds(62);
    WarmUp warmUp = new WarmUp(new SuiteTrace.Totals(Duration.ofSeconds(91), all, 0), units);

    assertThat(units.stream().map(unit -> warmUp.timeFor(unit).toSeconds()))
        .containsExactly(2L, 7L, 7L, 62L, 62L);
  }
}
