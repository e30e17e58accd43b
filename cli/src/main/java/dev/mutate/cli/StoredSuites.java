package dev.mutate.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Glob;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import dev.mutate.model.TestTask;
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
    write(json, "includeTests", tests.includes());
    write(json, "excludeTests", tests.excludes());
    write(json, "includeTags", tests.includeTags());
    write(json, "excludeTags", tests.excludeTags());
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
    write(json, "classes", module.classes());
    write(json, "tests", module.tests());
    write(json, "classPath", module.classPath());
    write(json, "sources", module.sources());
    json.writeStringField("workdir", module.workdir().toString());
    write(json, "jvmArgs", module.jvmArgs());
    json.writeBooleanField("testsComeFirst", module.testsComeFirst());
    TestTask task = module.task();
    write(json, "testNames", task.filter().tests());
    write(json, "tags", task.filter().tags());
    write(json, "engines", task.filter().engines());
    write(
        json,
        "variables",
        new TreeMap<>(task.variables())
            .entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList());
    write(json, "hiddenVariables", task.hiddenVariables());
    json.writeStringField("java", Objects.toString(task.java(), null));
    json.writeNumberField("classesPerJvm", task.classesPerJvm());
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, String name, TestFilter.Choice choice)
      throws IOException {
    json.writeObjectFieldStart(name);
    write(json, "includes", choice.includes());
    write(json, "excludes", choice.excludes());
    json.writeEndObject();
  }

  static void write(JsonGenerator json, String name, List<?> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.stream().map(Object::toString).toArray(String[]::new), 0, values.size());
  }

  /** With all that it takes to run some of a module's test classes on a class path. */
  static StoredSuites read(StoredJson json) {
    return new StoredSuites(
        json.get("modules").list(StoredSuites::module),
        new TestScope(
            json.get("includeTests").list(glob -> new Glob(glob.text())),
            json.get("excludeTests").list(glob -> new Glob(glob.text())),
            json.get("includeTags").list(StoredJson::text),
            json.get("excludeTags").list(StoredJson::text)));
  }

  private static ProjectModule module(StoredJson json) {
    Map<String, String> variables = new HashMap<>();
    for (String each : json.get("variables").list(StoredJson::text)) {
      variables.put(each.replaceFirst("(?s)=.*", ""), each.substring(each.indexOf('=') + 1));
    }
    return new ProjectModule(
        json.get("name").text(),
        json.get("classes").list(StoredJson::path),
        json.get("tests").list(StoredJson::path),
        List.of(),
        json.get("classPath").list(StoredJson::path),
        json.get("sources").list(StoredJson::path),
        json.get("workdir").path(),
        json.get("jvmArgs").list(StoredJson::text),
        json.flag("testsComeFirst"),
        ProjectModule.Siblings.NONE,
        new TestTask(
            new TestFilter(
                TestFilter.USUAL.classes(),
                choice(json.get("testNames")),
                choice(json.get("tags")),
                choice(json.get("engines"))),
            variables,
            json.get("hiddenVariables").list(StoredJson::text),
            json.optional("java", StoredJson::path),
            json.integer("classesPerJvm"),
            TestTask.ModulePath.NONE));
  }

  private static TestFilter.Choice choice(StoredJson json) {
    return new TestFilter.Choice(
        json.get("includes").list(StoredJson::text), json.get("excludes").list(StoredJson::text));
  }
}
