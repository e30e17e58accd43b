package dev.mutate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class EquivalenceReportTest {
  private static Flagged flagged(String level, String status) {
    return new Flagged(
        "id", "A.java", 3, "< became <=", status, new Flagged.Flag(level, "value-range", "why"));
  }

  private static EquivalenceReport oneKilledOf(int count, String level) {
    List<Flagged> all = new ArrayList<>(Collections.nCopies(count - 1, flagged(level, "survived")));
    all.add(flagged(level, "timed-out"));
    return new EquivalenceReport(all);
  }

  @Test
  void noProvenMutantMayBeKilledAndOneLikelyInFifty() {
    assertThat(oneKilledOf(1000, "proven").meetsTargets()).isFalse();
    assertThat(oneKilledOf(49, "likely").meetsTargets()).isFalse();
    assertThat(oneKilledOf(50, "likely").meetsTargets()).isTrue();
  }

  @Test
  void countsByRuleAndNamesEachFalseFlag() {
    EquivalenceReport report =
        new EquivalenceReport(
            List.of(flagged("likely", "killed"), flagged("likely", "not-covered")));

    assertThat(report.addTo(new Markdown()).toString())
        .contains("| `value-range` | likely | 2 | 1 | 1 of 2 (50.0%) |", "| A.java:3 |");
  }
}
