package dev.mutate.report.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Explanation;
import dev.mutate.model.Hash;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Result;
import dev.mutate.model.Share;
import dev.mutate.model.Source;
import dev.mutate.model.Verdict;
import dev.mutate.report.Findings;
import dev.mutate.report.JsonFields;
import dev.mutate.report.MutantJson;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The file with all that reports need and that {@code results.json} lacks. Not for scripts. */
final class Details {
  static final int FORMAT = 1;

  private Details() {}

  static void write(Findings findings, OutputStream out) throws IOException {
    Result result = findings.result();
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.writeStartObject();
      json.writeNumberField("format", FORMAT);
      json.writeStringField("results", fingerprint(result));
      json.writeStringField("version", findings.version());
      json.writeStringField("root", findings.root().toString());
      Share share = result.share();
      if (share != null) {
        json.writeFieldName("shard");
        ShareJson.write(share, json);
      }
      writeMutants(result.mutants(), json);
      json.writeArrayFieldStart("passedOver");
      for (Mutant each : result.passedOver()) {
        MutantJson.write(each, json);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("sources");
      for (Map.Entry<String, Source> each : new TreeMap<>(result.sources()).entrySet()) {
        json.writeStartObject();
        json.writeStringField("file", each.getKey());
        json.writeStringField("location", Objects.toString(each.getValue().location(), null));
        json.writeStringField("text", each.getValue().text());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  /** Most mutants are reached by the same tests as their neighbours, so each set is stored once. */
  private static void writeMutants(List<JudgedMutant> mutants, JsonGenerator json)
      throws IOException {
    Map<List<String>, Integer> sets = new LinkedHashMap<>();
    json.writeArrayFieldStart("mutants");
    for (JudgedMutant each : mutants) {
      json.writeStartObject();
      json.writeNumberField("reachedBy", indexIn(sets, each.explanation().reachedBy()));
      json.writeBooleanField("executed", each.verdict().executed());
      json.writeStringField("occasion", each.verdict().occasion().label());
      json.writeEndObject();
    }
    json.writeEndArray();
    Map<String, Integer> tests = new LinkedHashMap<>();
    json.writeArrayFieldStart("testSets");
    for (List<String> set : sets.keySet()) {
      json.writeStartArray();
      for (String test : set) {
        json.writeNumber(indexIn(tests, test));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
    JsonFields.writeTexts("tests", tests.keySet(), json);
  }

  private static <T> int indexIn(Map<T, Integer> seen, T value) {
    Integer earlier = seen.putIfAbsent(value, seen.size());
    return earlier == null ? seen.size() - 1 : earlier;
  }

  /** Of the values and not the bytes, so that {@code results.json} may be laid out anew. */
  private static String fingerprint(Result result) {
    StringBuilder values = new StringBuilder();
    for (JudgedMutant each : result.mutants()) {
      Mutant mutant = each.mutant();
      values.append(mutant.id()).append(mutant.methodHash()).append(mutant.line());
      values.append(each.verdict().status()).append(each.verdict().killedBy());
    }
    return Hash.hex(Hash.of(values.toString().getBytes(UTF_8)));
  }

  static boolean belongTo(StoredJson details, Result result) {
    return details.text("results").equals(fingerprint(result));
  }

  /** Completes what {@link ResultsReader} has read. */
  static Findings complete(StoredJson json, Result result) {
    List<String> tests = json.texts("tests");
    List<List<String>> sets =
        json.get("testSets").list(set -> set.list(test -> test.elementOf(tests)));
    List<StoredJson> entries = json.get("mutants").list(entry -> entry);
    json.get("mutants").require(entries.size() == result.mutants().size());
    Map<String, Source> sources = new HashMap<>();
    for (StoredJson each : json.get("sources").list(source -> source)) {
      sources.put(
          each.text("file"),
          new Source(each.optional("location", StoredJson::path), each.text("text")));
    }
    return new Findings(
        new Result(
            IntStream.range(0, entries.size())
                .mapToObj(at -> complete(result.mutants().get(at), entries.get(at), sets))
                .toList(),
            result.leftOutTests(),
            json.get("passedOver").list(ResultsReader::mutant),
            sources,
            result.lapses(),
            result.change(),
            result.relations(),
            json.optional("shard", ShareJson::read)),
        json.get("root").path(),
        json.text("version"));
  }

  private static JudgedMutant complete(
      JudgedMutant judged, StoredJson json, List<List<String>> sets) {
    Verdict verdict = judged.verdict();
    return new JudgedMutant(
        judged.mutant(),
        new Verdict(
            verdict.status(),
            verdict.killedBy(),
            verdict.reason(),
            json.flag("executed"),
            verdict.unconfirmed(),
            json.get("occasion").constant(Occasion.class)),
        judged.equivalence(),
        judged.knownGap(),
        new Explanation(
            judged.explanation().edit(),
            json.get("reachedBy").elementOf(sets),
            judged.explanation().hint(),
            judged.explanation().suggestion()));
  }
}
