package dev.mutate.benchmarks;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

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
    String status,
    @Nullable String killedBy)
    implements Described {

  Verdict verdict() {
    return Verdict.of(status);
  }
}
