package dev.mutate.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutate.model.BadInputException;
import dev.mutate.report.ResultsJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What the last run left in an output folder, for the commands that follow it. */
final class LastRun {
  private final Path out;
  private final Path results;
  private final JsonNode mutants;

  LastRun(Path out) {
    this.out = out;
    results = out.resolve(OutputFolder.RESULTS);
    mutants = StoredJson.read(results, ResultsJson.FORMAT).path("mutants");
  }

  /** The one mutant whose id starts with what the user typed. */
  JsonNode mutant(String id) {
    String start = id.strip().toLowerCase(Locale.ROOT);
    List<JsonNode> found =
        mutants
            .valueStream()
            .filter(each -> !start.isEmpty() && each.path("id").asText().startsWith(start))
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          "No mutant in "
              + results
              + " has an id that starts with '"
              + id
              + "'. Copy one from that file or from the run's summary.");
    }
    if (found.size() > 1) {
      throw new BadInputException(
          found.size() + " mutants have an id that starts with '" + id + "'. Give more of it.");
    }
    return found.get(0);
  }

  RunInputs inputs() {
    return RunInputs.read(out.resolve(OutputFolder.INPUTS));
  }

  AcceptedFile acceptedFile() {
    return new AcceptedFile(inputs().project().seenFrom(out));
  }
}
