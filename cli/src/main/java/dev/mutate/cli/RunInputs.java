package dev.mutate.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.ProjectModule;
import dev.mutate.report.stored.StoredJson;
import java.io.File;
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
 * @param sources each module's source folders and jars
 * @param java the test JVM, if one was given
 */
record RunInputs(
    List<List<Path>> classes, List<List<Path>> sources, ProjectRoot project, @Nullable Path java) {
  private static final int FORMAT = 1;

  static RunInputs of(List<ProjectModule> modules, ProjectRoot project, @Nullable Path java) {
    return new RunInputs(
        modules.stream().map(ProjectModule::classes).toList(),
        modules.stream().map(ProjectModule::sources).toList(),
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
      // With slashes, so that the folder can be read on another system.
      Path within = project.out();
      json.writeStringField(
          "outInProject",
          within == null ? null : within.toString().replace(File.separatorChar, '/'));
      json.writeArrayFieldStart("modules");
      for (int module = 0; module < classes.size(); module++) {
        json.writeStartObject();
        write(json, "classes", classes.get(module));
        write(json, "sources", sources.get(module));
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static void write(JsonGenerator json, String name, List<Path> paths) throws IOException {
    json.writeFieldName(name);
    json.writeArray(paths.stream().map(Path::toString).toArray(String[]::new), 0, paths.size());
  }

  static RunInputs read(Path file) {
    StoredJson json = StoredJson.read(file, FORMAT);
    return new RunInputs(
        json.get("modules").list(module -> module.get("classes").list(StoredJson::path)),
        json.get("modules")
            .list(
                module ->
                    Objects.requireNonNullElse(
                        module.optional("sources", roots -> roots.list(StoredJson::path)),
                        List.<Path>of())),
        new ProjectRoot(
            json.get("project").path(), json.optional("outInProject", StoredJson::path)),
        json.optional("java", StoredJson::path));
  }
}
