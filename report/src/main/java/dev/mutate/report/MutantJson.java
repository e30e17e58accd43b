package dev.mutate.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Gap;
import dev.mutate.model.Hint;
import dev.mutate.model.Ignore;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Verdict;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the mutants of {@code results.json}. */
public final class MutantJson {
  private final Hunks hunks;
  private final Ranking ranking;
  private final JsonGenerator json;

  MutantJson(Result result, JsonGenerator json) {
    this.hunks = new Hunks(result);
    this.ranking = new Ranking(result);
    this.json = json;
  }

  /** Writes a mutant that has no verdict, with the field names of one that has. */
  public static void write(Mutant mutant, JsonGenerator json) throws IOException {
    json.writeStartObject();
    writePlace(mutant, json);
    json.writeStringField("methodHash", mutant.methodHash());
    writeIgnore(mutant.ignore(), json);
    json.writeEndObject();
  }

  void write(JudgedMutant judged) throws IOException {
    Mutant mutant = judged.mutant();
    Verdict verdict = judged.verdict();
    json.writeStartObject();
    writePlace(mutant, json);
    json.writeStringField("status", verdict.status().label());
    json.writeStringField("killedBy", verdict.killedBy());
    json.writeBooleanField("reused", verdict.isReused());
    writeEquivalence(judged.equivalence());
    writeHint(judged);
    json.writeStringField("reason", verdict.reason());
    json.writeBooleanField("unconfirmed", verdict.unconfirmed());
    json.writeStringField("methodHash", mutant.methodHash());
    writeKnownGap(judged.knownGap());
    writeIgnore(mutant.ignore(), json);
    writeDiff(judged);
    writeSuggestion(judged.explanation().suggestion(), json);
    json.writeEndObject();
  }

  private static void writePlace(Mutant mutant, JsonGenerator json) throws IOException {
    json.writeStringField("id", mutant.id());
    json.writeStringField("class", mutant.className());
    json.writeStringField("method", mutant.method());
    json.writeStringField("descriptor", mutant.descriptor());
    json.writeStringField("file", mutant.file());
    json.writeNumberField("line", mutant.line());
    json.writeStringField("operator", mutant.operator().label());
    json.writeStringField("description", mutant.description());
  }

  private void writeHint(JudgedMutant judged) throws IOException {
    Hint hint = judged.explanation().hint();
    if (hint == null) {
      json.writeNullField("hint");
      return;
    }
    json.writeObjectFieldStart("hint");
    json.writeStringField("kind", hint.kind().label());
    json.writeStringField("text", hint.text());
    json.writeStringField("test", hint.test());
    json.writeStringField("group", hint.cause());
    json.writeNumberField("weight", hint.weight());
    json.writeObjectField("rank", ranking.gapOf(judged).map(Gap::rank).orElse(null));
    json.writeEndObject();
  }

  private void writeDiff(JudgedMutant judged) throws IOException {
    SourceEdit edit = judged.explanation().edit();
    Optional<SourceText.Hunk> hunk = hunks.of(judged);
    if (edit == null || hunk.isEmpty()) {
      json.writeNullField("diff");
      return;
    }
    json.writeObjectFieldStart("diff");
    JsonFields.writePosition("start", edit.start(), json);
    JsonFields.writePosition("end", edit.end(), json);
    json.writeStringField("original", hunk.get().original());
    json.writeStringField("replacement", edit.replacement());
    json.writeEndObject();
  }

  /** Writes the field {@code suggestion}. */
  public static void writeSuggestion(@Nullable Suggestion suggestion, JsonGenerator json)
      throws IOException {
    if (suggestion == null) {
      json.writeNullField("suggestion");
      return;
    }
    json.writeObjectFieldStart("suggestion");
    json.writeStringField("test", suggestion.test());
    json.writeStringField("file", suggestion.file());
    json.writeStringField("source", suggestion.source());
    json.writeEndObject();
  }

  private void writeEquivalence(@Nullable Equivalence equivalence) throws IOException {
    if (equivalence == null) {
      json.writeNullField("equivalence");
      return;
    }
    json.writeObjectFieldStart("equivalence");
    json.writeStringField("level", equivalence.level().label());
    json.writeStringField("rule", equivalence.rule());
    json.writeStringField("reason", equivalence.reason());
    json.writeEndObject();
  }

  private void writeKnownGap(@Nullable String reason) throws IOException {
    if (reason == null) {
      json.writeNullField("accepted");
      return;
    }
    json.writeObjectFieldStart("accepted");
    json.writeStringField("reason", reason);
    json.writeEndObject();
  }

  private static void writeIgnore(@Nullable Ignore ignore, JsonGenerator json) throws IOException {
    if (ignore == null) {
      json.writeNullField("ignored");
      return;
    }
    json.writeObjectFieldStart("ignored");
    json.writeStringField("rule", ignore.rule().label());
    json.writeStringField("reason", ignore.reason());
    json.writeEndObject();
  }
}
