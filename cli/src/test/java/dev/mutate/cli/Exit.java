package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How a command ended, and what it left. */
record Exit(int code, String out, String err, Path outputFolder) {
  /** Checks the exit code, and that neither stream holds a stack trace. */
  Exit expect(int expected) {
    assertThat(code).as("The exit code after:%n%s%s", out, err).isEqualTo(expected);
    assertThat(out + err).doesNotContainPattern("\\sat [\\w.$/]+\\(");
    return this;
  }

  /** Checks that the command gave up with one message, which holds these words. */
  void expectRefusal(int expected, String... words) {
    expect(expected);
    assertThat(out).isEmpty();
    assertThat(err).containsOnlyOnce("mutate: ");
    assertThat(err.substring(err.indexOf("mutate: "))).contains(words);
  }

  JsonNode results() throws IOException {
    return new ObjectMapper().readTree(outputFolder.resolve("results.json").toFile());
  }

  List<JsonNode> mutants() throws IOException {
    return results().path("mutants").valueStream().toList();
  }

  /** Each mutant as in "isAdult boundary survived", in the order of the results. */
  List<String> verdicts() throws IOException {
    return mutants().stream()
        .map(
            mutant ->
                String.join(
                    " ",
                    mutant.path("method").asText(),
                    mutant.path("operator").asText(),
                    mutant.path("status").asText()))
        .toList();
  }
}
