package dev.mutate.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import dev.mutate.model.TestTask;
import dev.mutate.report.JsonFields;
import dev.mutate.report.stored.StoredJson;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * How a run ran its tests, as a part of {@code inputs.json}.
 *
 * @param tests the choice that the user's flags made
 */
record StoredSuites(List<ProjectModule> modules, TestScope tests) {
  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    JsonFields.writeTexts("includeTests", tests.includes(), json);
    JsonFields.writeTexts("excludeTests", tests.excludes(), json);
    JsonFields.writeTexts("includeTags", tests.includeTags(), json);
    JsonFields.writeTexts("excludeTags", tests.excludeTags(), json);
    json.writeArrayFieldStart("modules");
    for (ProjectModule module : modules) {
      write(json, module);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, ProjectModule module) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", module.name());
    JsonFields.writeTexts("classes", module.classes(), json);
    JsonFields.writeTexts("tests", module.tests(), json);
    JsonFields.writeTexts("classPath", module.classPath(), json);
    JsonFields.writeTexts("sources", module.sources(), json);
    json.writeStringField("workdir", module.workdir().toString());
    JsonFields.writeTexts("jvmArgs", module.jvmArgs(), json);
    json.writeBooleanField("testsComeFirst", module.testsComeFirst());
    TestTask task = module.task();
    write(json, "testNames", task.filter().tests());
    write(json, "tags", task.filter().tags());
    write(json, "engines", task.filter().engines());
    JsonFields.writeTexts(
        "variables",
        new TreeMap<>(task.variables())
            .entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList(),
        json);
    JsonFields.writeTexts("hiddenVariables", task.hiddenVariables(), json);
    json.writeStringField("java", Objects.toString(task.java(), null));
    json.writeNumberField("classesPerJvm", task.classesPerJvm());
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, String name, TestFilter.Choice choice)
      throws IOException {
    json.writeObjectFieldStart(name);
    JsonFields.writeTexts("includes", choice.includes(), json);
    JsonFields.writeTexts("excludes", choice.excludes(), json);
    json.writeEndObject();
  }

  /** With all that it takes to run some of a module's test classes on a class path. */
  static StoredSuites read(StoredJson json) {
    return new StoredSuites(
        json.get("modules").list(StoredSuites::module),
        new TestScope(
            json.globs("includeTests"),
            json.globs("excludeTests"),
            json.texts("includeTags"),
            json.texts("excludeTags")));
  }

  private static ProjectModule module(StoredJson json) {
    Map<String, String> variables = new HashMap<>();
    for (String each : json.texts("variables")) {
      variables.put(each.replaceFirst("(?s)=.*", ""), each.substring(each.indexOf('=') + 1));
    }
    return new ProjectModule(
        json.text("name"),
        json.paths("classes"),
        json.paths("tests"),
        List.of(),
        json.paths("classPath"),
        json.paths("sources"),
        json.get("workdir").path(),
        json.texts("jvmArgs"),
        json.flag("testsComeFirst"),
        ProjectModule.Siblings.NONE,
        new TestTask(
            new TestFilter(
                TestFilter.USUAL.classes(),
                choice(json.get("testNames")),
                choice(json.get("tags")),
                choice(json.get("engines"))),
            variables,
            json.texts("hiddenVariables"),
            json.optional("java", StoredJson::path),
            json.integer("classesPerJvm"),
            TestTask.ModulePath.NONE));
  }

  private static TestFilter.Choice choice(StoredJson json) {
    return new TestFilter.Choice(json.texts("includes"), json.texts("excludes"));
  }
}
