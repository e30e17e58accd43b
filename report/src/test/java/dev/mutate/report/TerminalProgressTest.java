package dev.mutate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Progress;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerminalProgressTest {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final PrintStream err = new PrintStream(bytes);
  private long seconds;

  @Test
  void plainLinesComeEveryFewSecondsWithTheTimeLeft() {
    try (Progress progress = new LineProgress(err, () -> TimeUnit.SECONDS.toNanos(seconds))) {
      progress.phase("Recording", 0);
      seconds += 6;
      progress.advance(7);
      progress.phase("Judging", 128);
      for (int i = 0; i < 12; i++) {
        seconds++;
        progress.advance(1);
      }
      progress.note("a\u001b[2J");
    }
    assertThat(bytes.toString().lines())
        .containsExactly(
            "Recording",
            "Recording: 7",
            "Judging (128)",
            "Judging: 5/128, about 2 min left",
            "Judging: 10/128, about 118 s left",
            "a\\u001b[2J");
  }

  @Test
  void theBarCountsStepsFromManyThreadsAndEndsItsLine() {
    try (Progress progress = TerminalProgress.open(err, true)) {
      progress.phase("Building", 0);
      progress.advance(1);
      progress.phase("Judging", 5000);
      IntStream.range(0, 5000).parallel().forEach(step -> progress.advance(1));
      progress.note("A worker was replaced");
    }
    assertThat(bytes.toString().replace(System.lineSeparator(), "\n"))
        .startsWith("Building\n")
        .contains("A worker was replaced\n")
        .containsPattern("\rJudging 100% \\[=+] 5000/5000 .*\n$");
  }

  @Test
  void plainLinesGiveAPhasesOwnForecastEvenBeforeItsFirstStep() {
    try (Progress progress = new LineProgress(err, () -> TimeUnit.SECONDS.toNanos(seconds))) {
      progress.phase("Confirming", 1000);
      seconds += 60;
      progress.advance(0, Duration.ofMinutes(150));
      seconds += 60;
      progress.advance(1, Duration.ofMinutes(9));
    }
    assertThat(bytes.toString().lines())
        .containsExactly(
            "Confirming (1000)",
            "Confirming: 0/1000, about 2 h 30 min left",
            "Confirming: 1/1000, about 9 min left");
  }

  @Test
  void theBarGivesAPhasesOwnForecastInThatPhaseAlone() {
    try (Progress progress = TerminalProgress.open(err, true)) {
      progress.phase("Confirming", 1000);
      progress.advance(1, Duration.ofMinutes(9));
      progress.phase("Judging", 2);
      progress.advance(2);
    }
    assertThat(bytes.toString())
        .containsPattern("\rConfirming [^\r]* / 0:09:00\\)")
        .containsPattern("\rJudging 100% [^\r]* / 0:00:00\\)");
  }

  @Test
  void closingTheBarKeepsAnInterrupt() {
    Progress progress = TerminalProgress.open(err, true);
    progress.phase("Judging", 2);
    Thread.currentThread().interrupt();
    progress.close();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(bytes.toString()).endsWith("\n");
  }
}
