package dev.mutate.report.stored;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Glob;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.model.Shard;
import dev.mutate.model.Share;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The stored form of a shard's {@link Share}. */
final class ShareJson {
  private ShareJson() {}

  static void write(Share share, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("index", share.shard().index());
    json.writeNumberField("count", share.shard().count());
    Scope scope = share.scope();
    write("includes", scope.includes().stream(), json);
    write("excludes", scope.excludes().stream(), json);
    write("operators", scope.operators().stream().sorted(), json);
    write("only", scope.only().stream(), json);
    write("ignoreRules", scope.ignoring().rules().stream().sorted(), json);
    write("ignoredCalls", scope.ignoring().calls().stream(), json);
    write("order", share.order().stream(), json);
    json.writeArrayFieldStart("basis");
    for (Map.Entry<String, String> each : share.basis().entrySet()) {
      json.writeStartObject();
      json.writeStringField("name", each.getKey());
      json.writeStringField("hash", each.getValue());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(String name, Stream<?> values, JsonGenerator json) throws IOException {
    String[] texts = values.map(Object::toString).toArray(String[]::new);
    json.writeFieldName(name);
    json.writeArray(texts, 0, texts.length);
  }

  static Share read(StoredJson json) {
    Shard shard = new Shard(json.integer("index"), json.integer("count"));
    json.get("index").require(shard.index() >= 0 && shard.index() < shard.count());
    Map<String, String> basis = new LinkedHashMap<>();
    json.get("basis")
        .list(each -> each)
        .forEach(each -> basis.put(each.text("name"), each.text("hash")));
    return new Share(
        shard,
        new Scope(
            globs(json.get("includes")),
            globs(json.get("excludes")),
            Set.copyOf(json.get("operators").list(each -> each.constant(Operator.class))),
            json.get("only").list(StoredJson::text),
            new Ignoring(
                Set.copyOf(json.get("ignoreRules").list(each -> each.constant(IgnoreRule.class))),
                globs(json.get("ignoredCalls")))),
        json.get("order").list(StoredJson::text),
        basis);
  }

  private static List<Glob> globs(StoredJson json) {
    return json.list(each -> new Glob(each.text()));
  }
}
