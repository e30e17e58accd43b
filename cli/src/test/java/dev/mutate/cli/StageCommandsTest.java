package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Matrix;
import dev.mutate.model.TestName;
import dev.mutate.selection.Filters;
import dev.mutate.selection.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class StageCommandsTest {
  private static String commands(int tests, boolean hasSeveralSuites) {
    List<Step> steps =
        IntStream.range(0, tests)
            .mapToObj(number -> new TestName("a.T$In", "a.T$In", "it's " + number))
            .map(
                name ->
                    new Matrix.Test("", name, List.of(), Duration.ZERO, Duration.ZERO, List.of()))
            .map(test -> new Step(test, 1, 1, 1, Duration.ZERO, false))
            .toList();
    return String.join(
        "\n", new StageCommands(new Filters(steps), Path.of("/my out")).all(hasSeveralSuites));
  }

  @Test
  void aShortFilterIsShownInQuotes() {
    assertThat(commands(1, false)).contains("-Dtest='a.T$In#it?s?0'", "--tests 'a.T$In.it*s*0'");
    assertThat(commands(1, true)).contains("gradle test -I '/my out/selection.init.gradle'");
  }

  @Test
  void aLongerOneComesFromItsFile() {
    assertThat(commands(200, false))
        .contains("-Dtest=\"$(cat '/my out/surefire.txt')\"", "test $(cat '/my out/gradle.txt')");
    assertThat(commands(20_000, false))
        .contains("includesFile='/my out/surefire.txt'", "gradle test -I ");
  }
}
