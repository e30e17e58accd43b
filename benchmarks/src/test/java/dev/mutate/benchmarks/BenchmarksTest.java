package dev.mutate.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;

class BenchmarksTest {
  @ParameterizedTest
  @CsvSource({
    "speed guava, is no subject. Choose from commons-cli",
    "speed --jobs 0, is no whole number above 0",
    "exactness --mutants -1, is no whole number above 0",
    "reruns nothing, expected one of",
    "reruns edits --from 5 --to 4, past the last edit",
    "reruns edits --from 999, past the last edit",
    "reruns edits --other-java no-such-file, is no command",
    "stability commons-cli commons-csv, Unmatched argument"
  })
  void refusesBadUsage(String arguments, String message) {
    StringWriter err = new StringWriter();

    int exitCode =
        Benchmarks.commandLine().setErr(new PrintWriter(err)).execute(arguments.split(" "));

    assertThat(exitCode).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "speed, commons-cli commons-text commons-csv commons-codec",
    "exactness, commons-cli commons-text",
    "'speed commons-csv,commons-cli commons-text', commons-csv commons-cli commons-text"
  })
  void eachCommandHasItsUsualSubjects(String arguments, String names) {
    CommandSpec command =
        Benchmarks.commandLine().parseArgs(arguments.split(" ")).subcommand().commandSpec();

    assertThat(command.positionalParameters().get(0).<List<Subject>>getValue())
        .map(Subject::name)
        .containsExactly(names.split(" "));
  }
}
