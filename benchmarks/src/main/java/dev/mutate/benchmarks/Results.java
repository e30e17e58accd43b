package dev.mutate.benchmarks;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the benchmarks read of {@code results.json}.
 *
 * @param mutants in bytecode order within a line. Ignored ones have no verdict, and count as not
 *     made
 */
@JsonIgnoreProperties(ignoreUnknown = true)
record Results(Summary summary, List<Mutant> mutants) {
  static final String FILE = "results.json";

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Summary(int total, int executed, int reused) {}

  Results {
    mutants = mutants.stream().filter(mutant -> !mutant.status().equals("ignored")).toList();
  }

  static Results read(Path file) throws IOException {
    return new ObjectMapper().readValue(file.toFile(), Results.class);
  }
}
