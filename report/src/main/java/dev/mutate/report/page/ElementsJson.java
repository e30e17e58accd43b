package dev.mutate.report.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Source;
import dev.mutate.model.Status;
import dev.mutate.report.Findings;
import dev.mutate.report.JsonFields;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A result in version 2 of the mutation-testing-report-schema. */
public final class ElementsJson {
  /** The schema demands them. They only choose the colours of scores. */
  private static final int HIGH_SCORE = 80;

  private static final int LOW_SCORE = 60;

  private final Findings findings;
  private final TestLists tests;
  private final JsonGenerator json;

  private ElementsJson(Findings findings, TestLists tests, JsonGenerator json) {
    this.findings = findings;
    this.tests = tests;
    this.json = json;
  }

  public static void write(Findings findings, Writer out) throws IOException {
    write(findings, new TestLists(findings.result().mutants()), out);
    out.write('\n');
  }

  static void write(Findings findings, TestLists tests, Writer out) throws IOException {
    try (JsonGenerator json = ScriptSafeJson.to(out)) {
      new ElementsJson(findings, tests, json).writeReport();
    }
  }

  private void writeReport() throws IOException {
    json.writeStartObject();
    json.writeStringField("schemaVersion", "2");
    json.writeObjectFieldStart("framework");
    json.writeStringField("name", "Mutate");
    json.writeStringField("version", findings.version());
    json.writeEndObject();
    json.writeObjectFieldStart("thresholds");
    json.writeNumberField("high", HIGH_SCORE);
    json.writeNumberField("low", LOW_SCORE);
    json.writeEndObject();
    Map<String, List<JudgedMutant>> byFile = new LinkedHashMap<>();
    for (JudgedMutant each : findings.result().mutants()) {
      byFile.computeIfAbsent(each.mutant().file(), file -> new ArrayList<>()).add(each);
    }
    json.writeObjectFieldStart("files");
    for (Map.Entry<String, List<JudgedMutant>> file : byFile.entrySet()) {
      writeFile(file.getKey(), file.getValue());
    }
    json.writeEndObject();
    writeTestFiles();
    json.writeEndObject();
  }

  private void writeFile(String file, List<JudgedMutant> mutants) throws IOException {
    Source source = findings.result().sources().get(file);
    ShownSource shown = new ShownSource(source, mutants);
    json.writeObjectFieldStart(findings.path(file));
    json.writeStringField("language", source == null ? "plain" : language(file));
    json.writeStringField("source", shown.text());
    json.writeArrayFieldStart("mutants");
    for (JudgedMutant each : mutants) {
      writeMutant(each, shown.place(each.mutant()));
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** The schema takes Prism's names, which for the JVM's languages include their extensions. */
  private static String language(String file) {
    return file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  private void writeMutant(JudgedMutant judged, ShownSource.Place place) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", judged.mutant().id());
    json.writeStringField("mutatorName", judged.mutant().operator().label());
    json.writeStringField("description", judged.mutant().description());
    json.writeObjectFieldStart("location");
    JsonFields.writePosition("start", place.start(), json);
    JsonFields.writePosition("end", place.end(), json);
    json.writeEndObject();
    if (place.replacement() != null) {
      json.writeStringField("replacement", place.replacement());
    }
    json.writeStringField("status", status(judged.verdict().status()));
    List<String> covering = tests.covering(judged);
    String reason = StatusReason.of(judged, covering.size());
    if (!reason.isEmpty()) {
      json.writeStringField("statusReason", reason);
    }
    String killer = judged.verdict().killedBy();
    if (killer != null) {
      writeTests("killedBy", List.of(killer));
    }
    if (!covering.isEmpty()) {
      writeTests("coveredBy", covering);
    }
    json.writeEndObject();
  }

  /** Readers leave Ignored out of the score, so theirs comes out the same as ours. */
  private static String status(Status status) {
    return switch (status) {
      case KILLED -> "Killed";
      case TIMED_OUT -> "Timeout";
      case SURVIVED -> "Survived";
      case NOT_COVERED -> "NoCoverage";
      case EQUIVALENT, IGNORED -> "Ignored";
      case ERROR -> "RuntimeError";
      case PENDING -> "Pending";
    };
  }

  private void writeTests(String name, List<String> listed) throws IOException {
    JsonFields.writeTexts(name, listed.stream().map(tests::id).toList(), json);
  }

  private void writeTestFiles() throws IOException {
    json.writeObjectFieldStart("testFiles");
    for (Map.Entry<String, List<String>> owner : tests.byClass().entrySet()) {
      json.writeObjectFieldStart(owner.getKey());
      json.writeArrayFieldStart("tests");
      for (String test : owner.getValue()) {
        json.writeStartObject();
        json.writeStringField("id", tests.id(test));
        json.writeStringField("name", test);
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndObject();
  }
}
