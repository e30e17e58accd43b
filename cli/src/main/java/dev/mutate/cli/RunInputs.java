package dev.mutate.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.ProjectModule;
import dev.mutate.report.stored.StoredJson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a run mutated, kept so that the commands after it need only {@code --out}.
 *
 * @param classes each module's jars and folders
 * @param java the test JVM, if one was given
 */
record RunInputs(List<List<Path>> classes, ProjectRoot project, @Nullable Path java) {
  private static final int FORMAT = 1;

  static RunInputs of(List<ProjectModule> modules, ProjectRoot project, @Nullable Path java) {
    return new RunInputs(
        modules.stream().map(ProjectModule::classes).toList(),
        project,
        java != null && Files.exists(java) ? java.toAbsolutePath() : java);
  }

  /** Streamed, since Jackson's mapper would add a tenth of a second to every run. */
  void write(OutputStream out) throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.useDefaultPrettyPrinter().writeStartObject();
      json.writeNumberField("format", FORMAT);
      json.writeStringField("java", java == null ? null : java.toString());
      json.writeStringField("project", project.folder().toString());
      json.writeStringField("outInProject", Objects.toString(project.out(), null));
      json.writeArrayFieldStart("modules");
      for (List<Path> roots : classes) {
        json.writeStartObject();
        json.writeFieldName("classes");
        json.writeArray(roots.stream().map(Path::toString).toArray(String[]::new), 0, roots.size());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  static RunInputs read(Path file) {
    StoredJson json = StoredJson.read(file, FORMAT);
    return new RunInputs(
        json.get("modules").list(module -> module.get("classes").list(StoredJson::path)),
        new ProjectRoot(
            json.get("project").path(), json.optional("outInProject", StoredJson::path)),
        json.optional("java", StoredJson::path));
  }
}
