package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.Result;
import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class GatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # options         | killed | survived | errors | pending | code | message
      --max-errors=0    | 0      | 4        | 0      | 2       | 0    | ''
      --min-score=75    | 3      | 1        | 0      | 0       | 0    | ''
      --min-score=75.1% | 3      | 1        | 0      | 0       | 1    | the score, 75%, is below --min-score 75.1.
      --min-score=0     | 3      | 0        | 0      | 1       | 1    | --min-score 0 is not met while 1 mutant is pending.
      --min-score=1     | 0      | 0        | 2      | 0       | 1    | --min-score 1 is not met, since there is no score.
      --fail-on-new-survivors | 3 | 0       | 0      | 2       | 1    | --fail-on-new-survivors is not met while 2 mutants are pending.
      --max-errors=2    | 3      | 0        | 2      | 0       | 0    | ''
      --max-errors=1    | 3      | 0        | 2      | 0       | 4    | 2 mutants ended as errors, and --max-errors is 1.
      --min-score=50    | 3      | 0        | 1      | 0       | 4    | 1 mutant ended as an error, and --max-errors is 0.
      --min-score=80    | 3      | 1        | 1      | 0       | 1    | the score, 75%, is below --min-score 80.
      """)
  void turnsAResultIntoAnExitCode(
      String option, int killed, int survived, int errors, int pending, int code, String message) {
    Summary summary = new Summary(killed, 0, survived, 0, 0, 0, errors, pending, 0, 0);
    StringWriter err = new StringWriter();

    int actual =
        CommandLine.populateCommand(new Gates(), option)
            .exitCode(summary, null, /* checksScore= */ true, new PrintWriter(err));

    assertThat(actual).isEqualTo(code);
    assertThat(err.toString().strip()).isEqualTo(message.isEmpty() ? "" : "mutate: " + message);
  }

  @Test
  void aChangeWithoutMutantsMeetsAnyScore() {
    Gates gates = CommandLine.populateCommand(new Gates(), "--min-score=80");
    Result empty = new Result(List.of(), List.of(), List.of());

    assertThat(gates.exitCode(empty, /* isSince= */ true)).isEqualTo(ExitCode.DONE);
    assertThat(gates.exitCode(empty, /* isSince= */ false)).isEqualTo(ExitCode.GATE_MISSED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--min-score=101",
        "--min-score=-1",
        "--min-score=NaN",
        "--max-errors=-1",
        "--max-errors=1.5"
      })
  void refusesAValueOutOfRange(String option) {
    assertThatThrownBy(() -> CommandLine.populateCommand(new Gates(), option))
        .hasMessageContaining("' is no ");
  }
}
