package dev.mutate.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.SourceEdit;
import java.io.IOException;
import java.util.Collection;

/** The fields that several JSON files have, and that Jackson's generator has no method for. */
public final class JsonFields {
  private JsonFields() {}

  /** An array with the text of each value. */
  public static void writeTexts(String name, Collection<?> values, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Object each : values) {
      json.writeString(each.toString());
    }
    json.writeEndArray();
  }

  public static void writePosition(String name, SourceEdit.Position position, JsonGenerator json)
      throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("line", position.line());
    json.writeNumberField("column", position.column());
    json.writeEndObject();
  }
}
