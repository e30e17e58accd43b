package dev.mutate.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
  @Test
  void givesTheGatesToTheMergeAndTheRestToTheShards() {
    Arguments sorted =
        Arguments.parse(
            List.of(
                "--min-score",
                "80",
                "--classes",
                "a.jar",
                "--shards=4",
                "--formats",
                "html",
                "--fail-on-new-survivors",
                "--out",
                "o",
                "--jvm-arg=--out=x"));

    assertThat(sorted)
        .isEqualTo(
            new Arguments(
                4,
                Path.of("o"),
                Path.of("o", "history.db"),
                List.of("--classes", "a.jar", "--jvm-arg=--out=x"),
                List.of("--min-score=80", "--formats=html", "--fail-on-new-survivors")));
  }

  @Test
  void saysWhatIsMissing() {
    assertThatThrownBy(() -> Arguments.parse(List.of("--shards=0")))
        .hasMessageContaining("--shards N");
    assertThatThrownBy(() -> Arguments.parse(List.of("--shards=2", "--out")))
        .hasMessage("--out needs a value.");
  }
}
