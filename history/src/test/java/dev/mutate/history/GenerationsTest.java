package dev.mutate.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GenerationsTest {
  private static Trace unit(String id, int changedIn, int recordedIn) {
    BitSet inputs = BitSet.valueOf(new long[] {1});
    return new Trace(
        new Trace.Test(id, id, id, id),
        new Trace.Cost(Duration.ZERO, Duration.ZERO, 0),
        new Trace.Slots(new int[0], new int[0], new int[0], new int[0]),
        new Trace.Effects(Set.of(), Set.of(), Set.of()),
        inputs,
        inputs,
        changedIn,
        recordedIn);
  }

  private static Stored recording(int generation, long hashOfData, Trace... units) {
    SuiteTrace suite =
        new SuiteTrace(
            generation,
            new long[0],
            unit("", 1, 1),
            List.of(units),
            new SuiteTrace.Totals(Duration.ZERO, Duration.ZERO, 0),
            Set.of(),
            new BitSet());
    return new Stored(
        Map.of(0, new Input(Input.Kind.FILE, "data", hashOfData)),
        Optional.of(suite),
        List.of(),
        Map.of(),
        Optional.empty());
  }

  @Test
  void aVerdictThatFacedEveryTestIsUpToDate() {
    assertThat(
            new Generations(recording(1, 0, unit("a", 1, 1)), recording(7, 0, unit("a", 3, 7)))
                .translate(1))
        .isEqualTo(7);
  }

  @Test
  void aVerdictPredatesATestThatChangedOrRanAgainAfterIt() {
    Stored kept = recording(7, 0, unit("a", 3, 6));

    assertThat(new Generations(recording(2, 0, unit("a", 2, 2)), kept).translate(1)).isEqualTo(2);
    assertThat(new Generations(recording(2, 0, unit("a", 1, 2)), kept).translate(1)).isEqualTo(5);
  }

  @Test
  void aVerdictPredatesATestThatItsShardLackedOrGaveOtherData() {
    Stored kept = recording(7, 0, unit("a", 4, 4));

    assertThat(new Generations(recording(9, 0, unit("b", 1, 1)), kept).translate(9)).isEqualTo(3);
    assertThat(new Generations(recording(9, 1, unit("a", 1, 1)), kept).translate(9)).isEqualTo(3);
  }
}
