package dev.mutate.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mutant in {@code results.json}, with what the equivalence analysis said of it. */
@JsonIgnoreProperties(ignoreUnknown = true)
record Flagged(
    String id,
    String file,
    int line,
    String description,
    String status,
    @Nullable Flag equivalence) {
  record Flag(String level, String rule, String reason) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record All(List<Flagged> mutants) {}

  /** Those that have a flag and are not ignored. */
  static List<Flagged> read(Path results) throws IOException {
    return new ObjectMapper()
        .readValue(results.toFile(), All.class).mutants().stream()
            .filter(each -> each.equivalence() != null && !each.status().equals("ignored"))
            .toList();
  }

  Flag flag() {
    return requireNonNull(equivalence);
  }

  boolean isKilled() {
    return status.equals("killed") || status.equals("timed-out");
  }
}
