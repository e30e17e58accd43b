package dev.mutate.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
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

  /** Those that have a flag and are not ignored. */
  static List<Flagged> read(Path results) throws IOException {
    return Results.mutants(results, Flagged.class).stream()
        .filter(each -> each.equivalence() != null)
        .toList();
  }

  Flag flag() {
    return requireNonNull(equivalence);
  }

  boolean isKilled() {
    return status.equals("killed") || status.equals("timed-out");
  }
}
