package dev.mutate.benchmarks;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One of our mutants, as {@code results.json} gives it. */
@JsonIgnoreProperties(ignoreUnknown = true)
record Mutant(
    String id,
    @JsonProperty("class") String className,
    String method,
    String descriptor,
    String file,
    int line,
    String operator,
    String description,
    String status)
    implements Described {

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Results(List<Mutant> mutants) {}

  /** In bytecode order within a line. Ignored mutants have no verdict, and count as not made. */
  static List<Mutant> readAll(Path resultsJson) throws IOException {
    return new ObjectMapper()
        .readValue(resultsJson.toFile(), Results.class).mutants().stream()
            .filter(mutant -> !mutant.status.equals("ignored"))
            .toList();
  }

  Verdict verdict() {
    return switch (status) {
      case "killed", "timed-out" -> Verdict.KILLED;
      case "survived" -> Verdict.SURVIVED;
      case "not-covered" -> Verdict.NOT_COVERED;
      case "equivalent" -> Verdict.EQUIVALENT;
      default -> Verdict.UNJUDGED;
    };
  }
}
