package dev.mutate.report.stored;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Suggestions;
import dev.mutate.report.AtomicFile;
import dev.mutate.report.MutantJson;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file through which later runs still know the suggested tests. Not for scripts. */
public final class StoredSuggestions {
  public static final String FILE = "mutate-suggestions.json";
  private static final int FORMAT = 1;

  private StoredSuggestions() {}

  public static void write(Suggestions suggestions, Path folder) {
    AtomicFile.writeOutput(
        folder.resolve(FILE),
        out -> {
          try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeArrayFieldStart("mutants");
            for (Suggestions.Entry each : suggestions.entries()) {
              json.writeStartObject();
              json.writeStringField("id", each.id());
              json.writeStringField("methodHash", each.methodHash());
              MutantJson.writeSuggestion(each.suggestion(), json);
              json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
          }
        });
  }

  /** None if there is no such file. */
  public static Suggestions read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      return Suggestions.NONE;
    }
    return new Suggestions(
        StoredJson.read(file, FORMAT)
            .get("mutants")
            .list(
                each ->
                    new Suggestions.Entry(
                        each.text("id"),
                        each.text("methodHash"),
                        ResultsReader.suggestion(each.get("suggestion")))));
  }
}
