package dev.mutate.report.stored;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.model.Shard;
import dev.mutate.model.Share;
import dev.mutate.report.JsonFields;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The stored form of a shard's {@link Share}. */
final class ShareJson {
  private ShareJson() {}

  static void write(Share share, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("index", share.shard().index());
    json.writeNumberField("count", share.shard().count());
    Scope scope = share.scope();
    JsonFields.writeTexts("includes", scope.includes(), json);
    JsonFields.writeTexts("excludes", scope.excludes(), json);
    JsonFields.writeTexts("operators", scope.operators().stream().sorted().toList(), json);
    JsonFields.writeTexts("only", scope.only(), json);
    JsonFields.writeTexts("ignoreRules", scope.ignoring().rules().stream().sorted().toList(), json);
    JsonFields.writeTexts("ignoredCalls", scope.ignoring().calls(), json);
    JsonFields.writeTexts("order", share.order(), json);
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
            json.globs("includes"),
            json.globs("excludes"),
            Set.copyOf(json.get("operators").list(each -> each.constant(Operator.class))),
            json.texts("only"),
            new Ignoring(
                Set.copyOf(json.get("ignoreRules").list(each -> each.constant(IgnoreRule.class))),
                json.globs("ignoredCalls"))),
        json.texts("order"),
        basis);
  }
}
