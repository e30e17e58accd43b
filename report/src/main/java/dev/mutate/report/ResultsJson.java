package dev.mutate.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.mutate.model.Acceptance;
import dev.mutate.model.Change;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Lapse;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Writes {@code results.json}, the form of a result that scripts read. */
public final class ResultsJson {
  public static final int FORMAT = 1;

  private ResultsJson() {}

  /** Replaces the file in one step. */
  public static void write(Result result, Path file) {
    AtomicFile.writeOutput(
        file,
        out -> {
          try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.setPrettyPrinter(layout());
            write(result, json);
            json.writeRaw('\n');
          }
        });
  }

  /** The same bytes on every platform, and one field a line so that two results can be diffed. */
  private static DefaultPrettyPrinter layout() {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(separators)
        .withObjectIndenter(indenter)
        .withArrayIndenter(indenter);
  }

  private static void write(Result result, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("format", FORMAT);
    write(result.summary(), IgnoreLines.byRule(result), json);
    json.writeObjectFieldStart("judgedFor");
    for (Map.Entry<Occasion, Long> each : RerunLines.occasions(result).entrySet()) {
      json.writeNumberField(each.getKey().label(), each.getValue());
    }
    json.writeEndObject();
    writeChange(result.change(), json);
    json.writeArrayFieldStart("mutants");
    MutantJson mutants = new MutantJson(result, json);
    for (JudgedMutant each : result.mutants()) {
      mutants.write(each);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("relations");
    for (RelationKills relation : result.relations()) {
      write(relation, json);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("lapsed");
    for (Lapse lapse : result.lapses()) {
      write(lapse, json);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("leftOutTests");
    for (LeftOutTest test : result.leftOutTests()) {
      write(test, json);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(Summary summary, Map<IgnoreRule, Long> ignored, JsonGenerator json)
      throws IOException {
    json.writeObjectFieldStart("summary");
    json.writeNumberField("total", summary.total());
    json.writeNumberField("killed", summary.killed());
    json.writeNumberField("equivalent", summary.equivalent());
    write("score", summary.score(), json);
    write("strictScore", summary.strictScore(), json);
    write("coveredScore", summary.coveredScore(), json);
    json.writeNumberField("executed", summary.executed());
    json.writeNumberField("reused", summary.reused());
    json.writeBooleanField("complete", summary.complete());
    json.writeNumberField("timedOut", summary.timedOut());
    json.writeNumberField("survived", summary.survived());
    json.writeNumberField("notCovered", summary.notCovered());
    json.writeNumberField("errors", summary.errors());
    json.writeNumberField("pending", summary.pending());
    json.writeNumberField("ignored", summary.ignored());
    json.writeObjectFieldStart("ignoredByRule");
    for (Map.Entry<IgnoreRule, Long> each : ignored.entrySet()) {
      json.writeNumberField(each.getKey().label(), each.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void write(String name, OptionalDouble score, JsonGenerator json)
      throws IOException {
    if (score.isPresent()) {
      json.writeNumberField(name, score.getAsDouble());
    } else {
      json.writeNullField(name);
    }
  }

  private static void writeChange(@Nullable Change change, JsonGenerator json) throws IOException {
    if (change == null) {
      json.writeNullField("change");
      return;
    }
    json.writeObjectFieldStart("change");
    write("scoreBefore", change.scoreBefore(), json);
    writeIds("newSurvivors", change.newSurvivors(), json);
    writeIds("newlyKilled", change.newlyKilled(), json);
    json.writeEndObject();
  }

  private static void writeIds(String name, List<Mutant> mutants, JsonGenerator json)
      throws IOException {
    JsonFields.writeTexts(name, mutants.stream().map(Mutant::id).toList(), json);
  }

  private static void write(RelationKills relation, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", relation.name());
    json.writeNumberField("killed", relation.kills().size());
    json.writeNumberField("unique", relation.unique().size());
    json.writeArrayFieldStart("kills");
    for (RelationKills.Kill kill : relation.kills()) {
      json.writeStartObject();
      json.writeStringField("id", kill.mutant());
      json.writeBooleanField("unique", kill.isUnique());
      json.writeBooleanField("alsoByTest", kill.isByTest());
      json.writeStringField("counterexample", kill.counterexample());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(Lapse lapse, JsonGenerator json) throws IOException {
    Acceptance entry = lapse.acceptance();
    json.writeStartObject();
    json.writeStringField("id", entry.id());
    json.writeStringField("class", entry.className());
    json.writeStringField("method", entry.method());
    json.writeStringField("operator", entry.operator());
    json.writeStringField("description", entry.description());
    json.writeBooleanField("equivalent", entry.equivalent());
    json.writeStringField("reason", entry.reason());
    json.writeStringField("cause", lapse.cause().label());
    json.writeStringField("advice", lapse.cause().advice());
    json.writeStringField("descriptor", entry.descriptor());
    json.writeStringField("methodHash", entry.methodHash());
    json.writeEndObject();
  }

  private static void write(LeftOutTest test, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", test.name());
    json.writeStringField("failure", test.failure());
    json.writeNumberField("failures", test.failures());
    json.writeNumberField("runs", test.runs());
    json.writeBooleanField("flaky", test.isFlaky());
    json.writeEndObject();
  }
}
