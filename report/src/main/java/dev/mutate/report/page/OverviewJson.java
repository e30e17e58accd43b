package dev.mutate.report.page;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Gap;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Summary;
import dev.mutate.report.Findings;
import dev.mutate.report.Hunks;
import dev.mutate.report.JsonFields;
import dev.mutate.report.MutantJson;
import dev.mutate.report.RelationLines;
import dev.mutate.report.SourceText;
import dev.mutate.report.SummaryLines;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** What the page opens on. Only {@code overview.js} reads it. */
final class OverviewJson {
  private static final int MAX_RISKS = 6;

  private final Result result;
  private final JsonGenerator json;
  private final Hunks hunks;

  /**
   * A package or a file.
   *
   * @param member one of its mutants, by which the page finds it in the viewer
   */
  private record Risk(String name, Mutant member, Summary summary) {
    int missed() {
      return summary.survived() + summary.notCovered();
    }
  }

  private OverviewJson(Findings findings, JsonGenerator json) {

    this.result = findings.result();
    this.hunks = new Hunks(result);
    this.json = json;
  }

  static void write(Findings findings, TestLists tests, Writer out) throws IOException {
    try (JsonGenerator json = ScriptSafeJson.to(out)) {
      OverviewJson overview = new OverviewJson(findings, json);
      json.writeStartObject();
      json.writeStringField("project", Objects.toString(findings.root().getFileName(), ""));
      json.writeStringField("version", findings.version());
      json.writeNumberField("testsCutAt", tests.cutAt().orElse(0));
      Summary summary = findings.result().summary();
      overview.writeCounts(summary);
      overview.writeNotes(summary);
      overview.writeRisks("packages", OverviewJson::packageOf);
      overview.writeRisks("files", Mutant::file);
      overview.writeGaps();
      overview.writeRelations();
      overview.writeEquivalents();
      json.writeEndObject();
    }
  }

  private void writeCounts(Summary summary) throws IOException {
    if (summary.score().isPresent()) {
      json.writeNumberField("score", summary.score().getAsDouble());
    }
    json.writeNumberField("total", summary.total());
    json.writeNumberField("killed", summary.killed());
    json.writeNumberField("survived", summary.survived());
    json.writeNumberField("notCovered", summary.notCovered());
    json.writeNumberField("equivalent", summary.equivalent());
    json.writeNumberField("ignored", summary.ignored());
    json.writeNumberField("errors", summary.errors());
    json.writeNumberField("pending", summary.pending());
  }

  private void writeNotes(Summary summary) throws IOException {
    List<String> lines = SummaryLines.of(result);
    // The first line has the counts, if there are any, and the page draws those itself.
    int first = summary.total() > 0 ? 1 : 0;
    JsonFields.writeTexts("notes", lines.subList(first, lines.size()), json);
    int knownGaps = 0;
    Set<String> withoutSource = new HashSet<>();
    for (JudgedMutant each : result.mutants()) {
      knownGaps += each.isMissed() && !each.isOpen() ? 1 : 0;
      withoutSource.add(each.mutant().file());
    }
    withoutSource.removeAll(result.sources().keySet());
    json.writeNumberField("knownGaps", knownGaps);
    json.writeNumberField("withoutSource", withoutSource.size());
    json.writeNumberField("leftOutTests", result.leftOutTests().size());
  }

  private static String packageOf(Mutant mutant) {
    int end = mutant.className().lastIndexOf('.');
    return end < 0 ? "(default package)" : mutant.className().substring(0, end);
  }

  /** Those with the most mutants that the tests missed. */
  private void writeRisks(String name, Function<Mutant, String> group) throws IOException {
    Map<String, List<JudgedMutant>> groups = new TreeMap<>();
    for (JudgedMutant each : result.mutants()) {
      groups.computeIfAbsent(group.apply(each.mutant()), key -> new ArrayList<>()).add(each);
    }
    List<Risk> risks = new ArrayList<>();
    for (Map.Entry<String, List<JudgedMutant>> each : groups.entrySet()) {
      List<JudgedMutant> members = each.getValue();
      Risk risk = new Risk(each.getKey(), members.get(0).mutant(), Summary.of(members));
      if (risk.missed() > 0) {
        risks.add(risk);
      }
    }
    risks.sort((one, other) -> other.missed() - one.missed());
    json.writeObjectFieldStart(name);
    json.writeNumberField("count", risks.size());
    json.writeArrayFieldStart("top");
    for (Risk risk : risks.subList(0, Math.min(MAX_RISKS, risks.size()))) {
      json.writeStartObject();
      json.writeStringField("name", risk.name());
      json.writeStringField("member", risk.member().id());
      writeCounts(risk.summary());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writeGaps() throws IOException {
    json.writeArrayFieldStart("gaps");
    for (Gap gap : result.gaps()) {
      json.writeStartObject();
      json.writeNumberField("rank", gap.rank());
      json.writeStringField("kind", gap.hint().kind().label());
      json.writeStringField("text", gap.hint().text());
      json.writeStringField("test", gap.hint().test());
      writeHunk(gap.lead());
      json.writeArrayFieldStart("suggestions");
      for (Suggestion each :
          gap.mutants().stream()
              .map(mutant -> mutant.explanation().suggestion())
              .filter(Objects::nonNull)
              .distinct()
              .toList()) {
        json.writeStartObject();
        MutantJson.writeSuggestion(each, json);
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeArrayFieldStart("mutants");
      for (JudgedMutant each : gap.mutants()) {
        json.writeStartObject();
        writeNames(each.mutant());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeHunk(JudgedMutant judged) throws IOException {
    SourceText.Hunk hunk = hunks.of(judged).orElse(null);
    if (hunk != null) {
      json.writeObjectFieldStart("hunk");
      json.writeStringField("before", hunk.before());
      json.writeStringField("original", hunk.original());
      json.writeStringField("replacement", hunk.replacement());
      json.writeStringField("after", hunk.after());
      json.writeEndObject();
    }
  }

  private void writeRelations() throws IOException {
    Map<String, Mutant> byId = new HashMap<>();
    result.mutants().forEach(each -> byId.put(each.mutant().id(), each.mutant()));
    json.writeArrayFieldStart("relations");
    for (RelationKills each : RelationLines.ranked(result)) {
      json.writeStartObject();
      json.writeStringField("name", each.name());
      json.writeNumberField("kills", each.kills().size());
      json.writeNumberField("unique", each.unique().size());
      if (each.example().isPresent()) {
        json.writeObjectFieldStart("example");
        writeNames(requireNonNull(byId.get(each.example().get().mutant())));
        json.writeStringField("counterexample", each.example().get().counterexample());
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeEquivalents() throws IOException {
    json.writeArrayFieldStart("equivalents");
    for (JudgedMutant each : result.mutants()) {
      if (each.verdict().status() == Status.EQUIVALENT && each.equivalence() != null) {
        json.writeStartObject();
        writeNames(each.mutant());
        json.writeStringField("grounds", StatusReason.grounds(each.equivalence()));
        json.writeEndObject();
      }
    }
    json.writeEndArray();
  }

  private void writeNames(Mutant mutant) throws IOException {
    json.writeStringField("id", mutant.id());
    json.writeStringField("file", mutant.file());
    json.writeNumberField("line", mutant.line());
    json.writeStringField("method", mutant.method());
    json.writeStringField("description", mutant.description());
  }
}
