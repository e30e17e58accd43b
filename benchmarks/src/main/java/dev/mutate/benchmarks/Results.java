package dev.mutate.benchmarks;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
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

  static Results read(Path file) throws IOException {
    return new ObjectMapper().treeToValue(tree(file), Results.class);
  }

  /** The mutants alone, with the fields that one benchmark needs. */
  static <T> List<T> mutants(Path file, Class<T> view) throws IOException {
    return new ObjectMapper().readerForListOf(view).readValue(tree(file).path("mutants"));
  }

  private static JsonNode tree(Path file) throws IOException {
    JsonNode results = new ObjectMapper().readTree(file.toFile());
    results
        .withArrayProperty("mutants")
        .removeIf(mutant -> mutant.path("status").asText().equals("ignored"));
    return results;
  }
}
