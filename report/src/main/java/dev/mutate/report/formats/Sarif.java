package dev.mutate.report.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Summary;
import dev.mutate.report.Findings;
import dev.mutate.report.JsonFields;
import dev.mutate.report.Ranking;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the mutants that no test kills as SARIF 2.1.0, in the order of their gaps. */
final class Sarif {
  /** GitHub's code scanning rejects a run with more. */
  static final int MAX_RESULTS = 25_000;

  private static final int MAX_HINT = 1000;
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final Findings findings;
  private final JsonGenerator json;
  private final Map<String, String> uris = new HashMap<>();

  private Sarif(Findings findings, JsonGenerator json) {
    this.findings = findings;
    this.json = json;
  }

  static void write(Findings findings, Writer out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.writeStartObject();
      json.writeStringField("$schema", SCHEMA);
      json.writeStringField("version", "2.1.0");
      json.writeArrayFieldStart("runs");
      new Sarif(findings, json).writeRun();
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private void writeRun() throws IOException {
    List<JudgedMutant> missed = new ArrayList<>();
    new Ranking(findings.result()).groups().forEach(missed::addAll);
    findings.result().mutants().stream()
        .filter(each -> each.isMissed() && !each.isOpen())
        .forEach(missed::add);
    json.writeStartObject();
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "Mutate");
    json.writeStringField("version", findings.version());
    SarifRules.write(json);
    json.writeEndObject();
    json.writeEndObject();
    writeInvocation(missed.size() - MAX_RESULTS);
    json.writeStringField("columnKind", "utf16CodeUnits");
    JsonFields.writeTexts("newlineSequences", List.of("\r\n", "\n", "\r"), json);
    json.writeArrayFieldStart("results");
    for (JudgedMutant each : missed.subList(0, Math.min(MAX_RESULTS, missed.size()))) {
      writeResult(each);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** Says where the absence of a result does not mean that a test kills the mutant. */
  private void writeInvocation(int leftOut) throws IOException {
    Summary summary = findings.result().summary();
    json.writeArrayFieldStart("invocations");
    json.writeStartObject();
    json.writeBooleanField("executionSuccessful", summary.complete());
    json.writeArrayFieldStart("toolExecutionNotifications");
    writeNotification(summary.pending(), " pending.");
    writeNotification(summary.errors(), " could not be judged.");
    writeNotification(findings.result().unchanged().size(), " left out by --since.");
    writeNotification(leftOut, " of the lowest ranks left out of this file. See results.json.");
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
  }

  private void writeNotification(int mutants, String rest) throws IOException {
    if (mutants > 0) {
      json.writeStartObject();
      writeText("message", TerminalText.count(mutants, "mutant") + rest, json);
      json.writeEndObject();
    }
  }

  @SuppressWarnings("EnumOrdinal") // The rules are written in that order, into the same file.
  private void writeResult(JudgedMutant judged) throws IOException {
    Mutant mutant = judged.mutant();
    boolean isCovered = judged.verdict().status() == Status.SURVIVED;
    json.writeStartObject();
    json.writeStringField("ruleId", mutant.operator().label());
    json.writeNumberField("ruleIndex", mutant.operator().ordinal());
    json.writeStringField("level", isCovered ? "warning" : "note");
    writeText("message", (isCovered ? "Survived: " : "Not covered: ") + message(judged), json);
    writeLocation(judged);
    json.writeObjectFieldStart("partialFingerprints");
    json.writeStringField("mutantId/v1", mutant.id());
    // The only key that GitHub reads.
    json.writeStringField("primaryLocationLineHash", mutant.id());
    json.writeEndObject();
    // SARIF wants this array on every result or on none.
    json.writeArrayFieldStart("suppressions");
    if (judged.knownGap() != null) {
      json.writeStartObject();
      json.writeStringField("kind", "external");
      json.writeStringField("status", "accepted");
      json.writeStringField("justification", TerminalText.brief(judged.knownGap()));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static String message(JudgedMutant judged) {
    StringBuilder text = new StringBuilder(TerminalText.brief(judged.mutant().description()));
    text.append('.');
    Hint hint = judged.explanation().hint();
    if (hint != null) {
      text.append(' ').append(TerminalText.brief(hint.text(), MAX_HINT));
      if (hint.test() != null) {
        text.append(" Test to extend: ").append(TerminalText.brief(hint.test())).append('.');
      }
    }
    Suggestion suggestion = judged.explanation().suggestion();
    if (suggestion != null) {
      text.append(" Suggested test: ").append(TerminalText.brief(suggestion.test())).append('.');
    }
    text.append(" See: mutate show ").append(TerminalText.shortId(judged.mutant()));
    return text.toString();
  }

  private void writeLocation(JudgedMutant judged) throws IOException {
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    json.writeObjectFieldStart("physicalLocation");
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField("uri", uris.computeIfAbsent(judged.mutant().file(), this::uri));
    json.writeStringField("uriBaseId", "%SRCROOT%");
    json.writeEndObject();
    json.writeObjectFieldStart("region");
    SourceEdit edit = judged.explanation().edit();
    if (edit == null) {
      // GitHub needs a line, even for a class that has no line numbers.
      json.writeNumberField("startLine", Math.max(1, judged.mutant().line()));
    } else {
      json.writeNumberField("startLine", edit.start().line());
      json.writeNumberField("startColumn", edit.start().column());
      json.writeNumberField("endLine", edit.end().line());
      json.writeNumberField("endColumn", edit.end().column());
    }
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndArray();
  }

  /** The encoder is made for forms, where a space is a plus and a slash is data. */
  private String uri(String file) {
    return URLEncoder.encode(findings.path(file), UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** Writes plain text, in which SARIF would take brackets for links and braces for arguments. */
  static void writeText(String field, String text, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeStringField(
        "text",
        text.replace("\\", "\\\\")
            .replace("[", "\\[")
            .replace("]", "\\]")
            .replace("{", "{{")
            .replace("}", "}}"));
    json.writeEndObject();
  }
}
