package dev.mutate.history;

import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Occasion;
import dev.mutate.model.Settings;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * All that the history holds of one module. It is read when the file is opened, so that damage
 * shows before anything rests on it.
 */
record Stored(
    Map<Integer, Input> inputs,
    Optional<SuiteTrace> recording,
    List<Absence> absences,
    Map<String, Precedent> precedents,
    Optional<Settled> settled) {
  static final Stored NOTHING =
      new Stored(Map.of(), Optional.empty(), List.of(), Map.of(), Optional.empty());

  /** The last run answered this question in full, and its answer rests on these inputs. */
  record Settled(long question, BitSet inputs) {}

  static Stored read(Database database, String module) throws SQLException, IOException {
    List<Trace> units =
        database.query(
            "SELECT content FROM trace WHERE module = ? ORDER BY position",
            row -> TraceFormat.unpack(row.getBytes(1)),
            module);
    Stored stored =
        new Stored(
            database
                .query(
                    "SELECT number, kind, name, hash FROM input WHERE module = ?",
                    row ->
                        Map.entry(
                            row.getInt(1),
                            new Input(
                                Input.Kind.valueOf(row.getString(2)),
                                row.getString(3),
                                row.getLong(4))),
                    module)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
            database
                .query(
                    "SELECT content FROM recording WHERE module = ?",
                    row -> TraceFormat.unpack(row.getBytes(1), units),
                    module)
                .stream()
                .findFirst(),
            database.query(
                "SELECT test, name, failure, failures, runs, inputs FROM absence WHERE module = ?",
                Stored::absence,
                module),
            database
                .query(
                    "SELECT mutant, status, killed_by, reason, grounds FROM verdict WHERE module = ?",
                    Stored::precedent,
                    module)
                .stream()
                .collect(Collectors.toMap(Precedent::mutant, each -> each)),
            database
                .query(
                    "SELECT question, inputs FROM settled WHERE module = ?",
                    row -> new Settled(row.getLong(1), new Unpacker(row.getBytes(2)).bits()),
                    module)
                .stream()
                .findFirst());
    if (!stored.usedInputs().stream().allMatch(stored.inputs::containsKey)) {
      throw new IOException("some inputs are missing");
    }
    return stored;
  }

  private static Absence absence(ResultSet row) throws SQLException, IOException {
    return new Absence(
        row.getString(1),
        new LeftOutTest(row.getString(2), row.getString(3), row.getInt(4), row.getInt(5)),
        new Unpacker(row.getBytes(6)).bits());
  }

  private static Precedent precedent(ResultSet row) throws SQLException, IOException {
    Unpacker in = new Unpacker(row.getBytes(5));
    Verdict verdict =
        new Verdict(
            Status.valueOf(row.getString(2)),
            row.getString(3),
            row.getString(4),
            in.number() != 0,
            in.number() != 0,
            Occasion.NEW);
    return new Precedent(
        row.getString(1),
        in.count(),
        verdict,
        in.text(),
        in.number(),
        in.count(),
        Settings.Confirmation.valueOf(in.text()),
        in.bits());
  }

  /** The part of a verdict's row that is of no use to a reader. */
  static byte[] grounds(Precedent precedent) {
    return new Packer()
        .number(precedent.verdict().executed() ? 1 : 0)
        .number(precedent.verdict().unconfirmed() ? 1 : 0)
        .number(precedent.method())
        .text(precedent.killer())
        .number(precedent.basis())
        .number(precedent.generation())
        .text(precedent.confirmation().name())
        .bits(precedent.inputs())
        .pack();
  }

  /** The inputs that anything here refers to. */
  BitSet usedInputs() {
    BitSet used = new BitSet();
    recording.ifPresent(
        suite -> {
          used.or(suite.inputs());
          suite.all().forEach(trace -> used.or(trace.inputs()));
        });
    absences.forEach(absence -> used.or(absence.inputs()));
    for (Precedent precedent : precedents.values()) {
      used.or(precedent.inputs());
      used.set(precedent.method());
    }
    settled.ifPresent(last -> used.or(last.inputs()));
    return used;
  }
}
