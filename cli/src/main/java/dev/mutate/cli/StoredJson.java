package dev.mutate.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file that an earlier run left in the output folder. */
final class StoredJson {
  private StoredJson() {}

  static JsonNode read(Path file, int format) {
    if (!Files.exists(file)) {
      throw new BadInputException(
          "There is no "
              + file
              + ". Do 'mutate run' or 'mutate list' first, or give its folder with --out.");
    }
    JsonNode json;
    try {
      json = new ObjectMapper().readTree(file.toFile());
    } catch (IOException failure) {
      throw new BadInputException(
          file + " is damaged or unreadable. Do 'mutate run' again.", failure);
    }
    int found = json.path("format").asInt();
    if (found > format) {
      throw new BadInputException(
          file
              + " has format "
              + found
              + ", from a newer Mutate. Use that one, or do 'mutate run' again.");
    }
    if (found < 1) {
      throw new BadInputException(file + " is not Mutate's. Do 'mutate run' again.");
    }
    return json;
  }
}
