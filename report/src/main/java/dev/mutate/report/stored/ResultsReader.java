package dev.mutate.report.stored;

import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Change;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Explanation;
import dev.mutate.model.Hint;
import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Lapse;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.Status;
import dev.mutate.model.Suggestion;
import dev.mutate.model.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads what {@code results.json} holds of a result. {@link Details} has the rest. */
final class ResultsReader {
  private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

  private ResultsReader() {}

  static Result read(StoredJson json) {
    List<JudgedMutant> mutants = json.get("mutants").list(ResultsReader::judged);
    Map<String, Mutant> byId = new HashMap<>();
    mutants.forEach(each -> byId.put(each.mutant().id(), each.mutant()));
    return new Result(
        mutants,
        json.get("leftOutTests").list(ResultsReader::leftOut),
        List.of(),
        Map.of(),
        json.get("lapsed").list(ResultsReader::lapse),
        json.optional("change", change -> change(change, byId)),
        requireNonNullElse(
            json.optional("relations", all -> all.list(each -> relation(each, byId))), List.of()),
        null);
  }

  private static RelationKills relation(StoredJson json, Map<String, Mutant> byId) {
    return new RelationKills(
        json.text("name"),
        json.get("kills")
            .list(
                kill -> {
                  kill.get("id").require(byId.containsKey(kill.text("id")));
                  return new RelationKills.Kill(
                      kill.text("id"),
                      kill.text("counterexample"),
                      kill.flag("alsoByTest"),
                      kill.flag("unique"));
                }));
  }

  static Mutant mutant(StoredJson json) {
    json.get("id").require(ID.matcher(json.text("id")).matches());
    return new Mutant(
        json.text("id"),
        json.text("class"),
        json.text("method"),
        json.text("descriptor"),
        json.text("file"),
        json.integer("line"),
        json.get("operator").constant(Operator.class),
        json.text("description"),
        json.text("methodHash"),
        json.optional(
            "ignored",
            why -> new Ignore(why.get("rule").constant(IgnoreRule.class), why.text("reason"))));
  }

  private static JudgedMutant judged(StoredJson json) {
    Verdict verdict =
        new Verdict(
            json.get("status").constant(Status.class),
            json.optional("killedBy", StoredJson::text),
            json.optional("reason", StoredJson::text),
            false,
            json.flag("unconfirmed"),
            json.flag("reused") ? Occasion.REUSED : Occasion.NEW);
    return new JudgedMutant(
        mutant(json),
        verdict,
        json.optional("equivalence", ResultsReader::equivalence),
        json.optional("accepted", gap -> gap.text("reason")),
        new Explanation(
            json.optional("diff", ResultsReader::edit),
            List.of(),
            json.optional("hint", ResultsReader::hint),
            json.optional("suggestion", ResultsReader::suggestion)));
  }

  static Suggestion suggestion(StoredJson json) {
    return new Suggestion(json.text("test"), json.text("file"), json.text("source"));
  }

  private static Equivalence equivalence(StoredJson json) {
    return new Equivalence(
        json.get("level").constant(Equivalence.Level.class),
        json.text("rule"),
        json.text("reason"));
  }

  private static SourceEdit edit(StoredJson json) {
    return new SourceEdit(
        position(json.get("start")), position(json.get("end")), json.text("replacement"));
  }

  private static SourceEdit.Position position(StoredJson json) {
    return new SourceEdit.Position(json.integer("line"), json.integer("column"));
  }

  private static Hint hint(StoredJson json) {
    return new Hint(
        json.get("kind").constant(Hint.Kind.class),
        json.text("text"),
        json.optional("test", StoredJson::text),
        json.text("group"),
        json.integer("weight"));
  }

  private static LeftOutTest leftOut(StoredJson json) {
    return new LeftOutTest(
        json.text("name"), json.text("failure"), json.integer("failures"), json.integer("runs"));
  }

  private static Lapse lapse(StoredJson json) {
    return new Lapse(
        new Acceptance(
            json.text("id"),
            json.text("class"),
            json.text("method"),
            requireNonNullElse(json.optional("descriptor", StoredJson::text), ""),
            json.text("operator"),
            json.text("description"),
            requireNonNullElse(json.optional("methodHash", StoredJson::text), ""),
            json.flag("equivalent"),
            json.text("reason")),
        json.get("cause").constant(Lapse.Cause.class));
  }

  private static Change change(StoredJson json, Map<String, Mutant> byId) {
    Double before = json.optional("scoreBefore", StoredJson::decimal);
    Function<StoredJson, Mutant> named =
        id -> Optional.ofNullable(byId.get(id.text())).orElseThrow(id::damaged);
    return new Change(
        before == null ? OptionalDouble.empty() : OptionalDouble.of(before),
        json.get("newSurvivors").list(named),
        json.get("newlyKilled").list(named));
  }
}
