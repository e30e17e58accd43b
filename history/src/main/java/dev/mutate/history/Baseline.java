package dev.mutate.history;

import dev.mutate.model.Change;
import dev.mutate.model.Hash;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Status;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the last complete runs found, which a new result is compared with. */
public final class Baseline {
  private record LastScore(long scope, OptionalDouble score) {}

  private final Database database;
  private final Map<String, Row> rows;
  private final Optional<LastScore> last;

  Baseline(Database database) throws SQLException, IOException {
    this.database = database;
    rows =
        database
            .query(
                "SELECT mutant, class, method, descriptor, operator, outcome FROM baseline",
                row ->
                    new Row(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        Row.Outcome.valueOf(row.getString(6))))
            .stream()
            .collect(Collectors.toMap(Row::id, row -> row));
    last =
        database
            .query(
                "SELECT scope, score FROM last_run",
                row ->
                    new LastScore(
                        row.getLong(1),
                        row.getObject(2) == null
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(row.getDouble(2))))
            .stream()
            .findFirst();
  }

  /**
   * The result with its change, if a run came before. A complete one is the next baseline, but a
   * shard's only once it is merged.
   */
  public Result advance(Result result, Scope scope) {
    if (result.summary().complete() && result.share() == null) {
      database.commit(() -> write(result, scope));
    }
    return last.map(before -> result.withChange(change(result, scope, before))).orElse(result);
  }

  boolean isEmpty() {
    return last.isEmpty();
  }

  /** Stores what these hold together. Their score counts only if they agree on it. */
  void replaceBy(List<Baseline> parts) {
    List<LastScore> scores = parts.stream().flatMap(each -> each.last.stream()).distinct().toList();
    database.commit(
        () -> {
          database.update("DELETE FROM baseline");
          database.update("DELETE FROM last_run");
          Map<String, Row> all = new HashMap<>();
          parts.forEach(each -> all.putAll(each.rows));
          for (Row row : all.values()) {
            insert(row);
          }
          if (!scores.isEmpty()) {
            write(
                scores.size() == 1
                    ? scores.get(0)
                    : new LastScore(scores.get(0).scope(), OptionalDouble.empty()));
          }
        });
  }

  private Change change(Result result, Scope scope, LastScore before) {
    boolean isComparable =
        result.summary().complete()
            && result.passedOver().isEmpty()
            && before.scope() == hash(scope);
    Movement movement = new Movement(rows, result, scope);
    return new Change(
        isComparable ? before.score() : OptionalDouble.empty(),
        movement.newSurvivors(),
        movement.newlyKilled());
  }

  private void write(Result result, Scope scope) throws SQLException {
    for (JudgedMutant each : result.mutants()) {
      Status status = each.verdict().status();
      if (status != Status.ERROR && status != Status.IGNORED) {
        write(Row.of(each.mutant(), status.isKill() ? Row.Outcome.KILLED : Row.Outcome.MISSED));
      }
    }
    // After a first run, what --since passes over stays new until some run judges it.
    for (Mutant mutant : result.passedOver()) {
      if (last.isEmpty() && !mutant.isIgnored()) {
        write(Row.of(mutant, Row.Outcome.UNKNOWN));
      }
    }
    // An ignored mutant counts as gone: real code that takes over its id must face the gate.
    Set<String> found =
        result
            .found()
            .filter(each -> !each.isIgnored())
            .map(Mutant::id)
            .collect(Collectors.toSet());
    for (Row row : rows.values()) {
      if (!found.contains(row.id()) && row.isIn(scope)) {
        database.update("DELETE FROM baseline WHERE mutant = ?", row.id());
      }
    }
    // The score of a part of the scope is no base for any later one.
    if (result.passedOver().isEmpty() || last.isEmpty()) {
      OptionalDouble score =
          result.passedOver().isEmpty() ? result.summary().score() : OptionalDouble.empty();
      write(new LastScore(hash(scope), score));
    }
  }

  private void write(LastScore run) throws SQLException {
    database.update("DELETE FROM last_run");
    database.update(
        "INSERT INTO last_run VALUES (?, ?)",
        run.scope(),
        run.score().isPresent() ? run.score().getAsDouble() : null);
  }

  private void write(Row row) throws SQLException {
    if (!row.equals(rows.get(row.id()))) {
      insert(row);
    }
  }

  private void insert(Row row) throws SQLException {
    database.update(
        "REPLACE INTO baseline VALUES (?, ?, ?, ?, ?, ?)",
        row.id(),
        row.className(),
        row.method(),
        row.descriptor(),
        row.operator(),
        row.outcome().name());
  }

  private static long hash(Scope scope) {
    return Hash.inOrder(
        Stream.of(
                scope.includes(),
                scope.excludes(),
                scope.operators(),
                scope.only(),
                scope.ignoring().rules(),
                scope.ignoring().calls())
            .map(part -> Hash.inAnyOrder(part.stream())));
  }
}
