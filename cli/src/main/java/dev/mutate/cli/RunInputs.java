package dev.mutate.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.BadInputException;
import dev.mutate.model.ProjectModule;
import dev.mutate.report.JsonFields;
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
 * @param suites null in a folder from before they were kept
 */
record RunInputs(
    List<List<Path>> classes,
    List<List<Path>> sources,
    ProjectRoot project,
    @Nullable Path java,
    @Nullable StoredSuites suites) {
  private static final int FORMAT = 1;

  static RunInputs of(StoredSuites suites, ProjectRoot project, @Nullable Path java) {
    List<ProjectModule> modules = suites.modules();
    return new RunInputs(
        modules.stream().map(ProjectModule::classes).toList(),
        modules.stream().map(ProjectModule::sources).toList(),
        project,
        java != null && Files.exists(java) ? java.toAbsolutePath() : java,
        suites);
  }

  /** Those whose classes and tests are still there. */
  StoredSuites requireSuites() {
    if (suites == null) {
      throw new BadInputException(
          "The last run was made by an older Mutate, which did not record how to run the tests. Do 'mutate run' again.");
    }
    for (ProjectModule module : suites.modules()) {
      for (Path each : module.leaders()) {
        if (!Files.exists(each)) {
          throw new BadInputException(each + " has gone since the run. Do 'mutate run' again.");
        }
      }
    }
    return suites;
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
        JsonFields.writeTexts("classes", classes.get(module), json);
        JsonFields.writeTexts("sources", sources.get(module), json);
        json.writeEndObject();
      }
      json.writeEndArray();
      if (suites != null) {
        json.writeFieldName("suites");
        suites.write(json);
      }
      json.writeEndObject();
    }
  }

  static RunInputs read(Path file) {
    StoredJson json = StoredJson.read(file, FORMAT);
    return new RunInputs(
        json.get("modules").list(module -> module.paths("classes")),
        json.get("modules")
            .list(
                module ->
                    Objects.requireNonNullElse(
                        module.optional("sources", roots -> roots.list(StoredJson::path)),
                        List.<Path>of())),
        new ProjectRoot(
            json.get("project").path(), json.optional("outInProject", StoredJson::path)),
        json.optional("java", StoredJson::path),
        json.optional("suites", StoredSuites::read));
  }
}
