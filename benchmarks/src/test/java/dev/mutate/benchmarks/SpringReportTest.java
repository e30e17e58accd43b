package dev.mutate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpringReportTest {
  private static SpringReport report(int contexts) {
    return new SpringReport(
        Subject.named("commons-cli"),
        2,
        new Run<>(new Cost(10, 300L << 20), Collections.nCopies(29, Samples.ours("a", "killed"))),
        new ContextCounter.Count(contexts, 1),
        Pit.Setup.UNCONFIGURED,
        new Run<>(new Cost(45, 900L << 20), List.of(Samples.pit("KILLED"))),
        new ContextCounter.Count(7, 6));
  }

  @Test
  void givesEachToolsContextsAndTheRatio() {
    assertThat(report(2).markdown())
        .contains(
            "| Mutate, default operators | 29 | 2 | 1 | 10.0 s | 300 MiB |",
            "| PIT, unconfigured | 1 | 7 | 6 | 45.0 s | 900 MiB |",
            "over ours: 4.5x");
  }

  @Test
  void allowsATenthOfTheMutantsRoundedDown() {
    assertThat(report(2).hasFewContexts()).isTrue();
    assertThat(report(3).hasFewContexts()).isFalse();
    assertThat(report(3).markdown()).contains("is 2, and our contexts are **over** that");
  }

  @Test
  void countsEachStartOnceAndBelievesNoCountOfZero(@TempDir Path folder) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("counter")).resolve("starts.txt"), "11\n12\n11\n");
    ContextCounter counter = new ContextCounter(folder);

    assertThat(counter.take()).isEqualTo(new ContextCounter.Count(3, 2));
    assertThatThrownBy(counter::take).hasMessageContaining("no sign of an application context");
  }
}
