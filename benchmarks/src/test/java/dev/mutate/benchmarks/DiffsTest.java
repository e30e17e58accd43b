package dev.mutate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.benchmarks.DiffReport.Outcome;
import dev.mutate.benchmarks.DiffReport.Tried;
import dev.mutate.benchmarks.Diffed.Diff;
import dev.mutate.benchmarks.Diffed.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffsTest {
  private static final Diff DIFF = new Diff(new Position(2, 4), new Position(2, 5), "<", "<=");

  private static Diffed mutant(int id, String status) {
    return new Diffed("id" + id, "a/Slots.java", 2, "< became <=", status, DIFF);
  }

  @Test
  void appliesADiffOnlyWhereItsOriginalIs(@TempDir Path folder) throws IOException {
    String json =
        """
        {"mutants": [{"id": "1", "status": "ignored"}, {"id": "2", "status": "killed", "diff": {
          "start": {"line": 2, "column": 4}, "end": {"line": 2, "column": 5},
          "original": "<", "replacement": "<="}}]}
        """;
    Diffed mutant =
        Results.mutants(Files.writeString(folder.resolve("results.json"), json), Diffed.class)
            .get(0);

    assertThat(mutant.appliedTo("a < b\r\n\té < c")).contains("a < b\r\n\té <= c");
    assertThat(mutant.appliedTo("a < b\né < c")).isEmpty();
    assertThat(mutant.appliedTo("")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"10, 5", "2, 2", "28, 8"})
  void halfOfASamplePassesTheTestsIfItCan(int survivors, int sampled) {
    List<Diffed> mutants =
        IntStream.range(0, 30)
            .mapToObj(i -> mutant(i, i < survivors ? "survived" : "killed"))
            .toList();

    List<Diffed> sample = DiffsCommand.sample(mutants, 10, 1);

    assertThat(sample).hasSize(10).doesNotHaveDuplicates();
    assertThat(sample).filteredOn(each -> each.verdict().passesTheTests()).hasSize(sampled);
    assertThat(DiffsCommand.sample(mutants, 10, 1)).isEqualTo(sample);
  }

  @ParameterizedTest
  @CsvSource({
    "timed-out, FAILS, true",
    "not-covered, PASSES, true",
    "survived, FAILS, false",
    "killed, PASSES, false",
    "killed, NOT_COMPILED, false",
    "survived, MISPLACED, false"
  })
  void listsEachDiffThatDisagrees(String status, Outcome outcome, boolean agrees) {
    Diffed mutant = mutant(7, status);
    DiffReport report = new DiffReport(List.of(mutant), List.of(new Tried(mutant, outcome)));

    assertThat(report.meetsTargets()).isEqualTo(agrees);
    assertThat(report.addTo(new Markdown()).toString().contains("| id7 |")).isEqualTo(!agrees);
  }

  @Test
  void missesItsTargetIfTooFewHaveADiff() {
    Diffed without = new Diffed("id", "a/Slots.java", 2, "< became <=", "killed", null);
    DiffReport report = new DiffReport(List.of(mutant(1, "killed"), without), List.of());

    assertThat(report.meetsTargets()).isFalse();
    assertThat(report.addTo(new Markdown()).toString()).contains("1 of 2 (50.0%)");
  }
}
