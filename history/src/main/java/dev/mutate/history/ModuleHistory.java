package dev.mutate.history;

import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Verdict;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One module's part of the history. Each thing is committed as it is saved, by any thread. */
public final class ModuleHistory {
  private final Database database;
  private final String module;
  private final Inputs inputs;
  private final BitSet writtenInputs = new BitSet();
  private final Map<String, Precedent> precedents;
  private Optional<SuiteTrace> recording;
  private List<Absence> absences;
  private Optional<Stored.Settled> settled;

  ModuleHistory(Database database, String module, Stored stored, Inputs inputs) {
    this.database = database;
    this.module = module;
    this.inputs = inputs;
    stored.inputs().keySet().forEach(writtenInputs::set);
    precedents = new HashMap<>(stored.precedents());
    recording = stored.recording();
    absences = stored.absences();
    settled = stored.settled();
  }

  public Inputs inputs() {
    return inputs;
  }

  public synchronized Optional<SuiteTrace> recording() {
    return recording;
  }

  public synchronized List<Absence> absences() {
    return absences;
  }

  public synchronized Optional<Precedent> precedent(String mutant) {
    return Optional.ofNullable(precedents.get(mutant));
  }

  /** The question that the last run answered in full, if nothing has changed since. */
  public synchronized Optional<Long> settledQuestion() {
    return settled.filter(last -> inputs.areUnchanged(last.inputs())).map(Stored.Settled::question);
  }

  /** Replaces the recording, and the tests that are left out of it. */
  public synchronized void save(SuiteTrace suite, List<Absence> leftOut) {
    recording = Optional.of(suite);
    commit(
        () -> {
          write(suite.inputs());
          write(suite.outside().inputs());
          database.update("REPLACE INTO recording VALUES (?, ?)", module, TraceFormat.pack(suite));
          database.update("DELETE FROM trace WHERE module = ?", module);
          for (int position = 0; position < suite.units().size(); position++) {
            Trace trace = suite.units().get(position);
            write(trace.inputs());
            database.update(
                "INSERT INTO trace VALUES (?, ?, ?)", module, position, TraceFormat.pack(trace));
          }
          write(leftOut);
        });
  }

  public synchronized void save(Absence absence) {
    commit(() -> write(Stream.concat(absences.stream(), Stream.of(absence)).toList()));
  }

  public void save(Precedent precedent) {
    save(List.of(precedent));
  }

  synchronized void save(Collection<Precedent> some) {
    some.forEach(each -> precedents.put(each.mutant(), each));
    commit(
        () -> {
          for (Precedent each : some) {
            write(each.inputs());
            write(each.method());
            Verdict verdict = each.verdict();
            database.update(
                "REPLACE INTO verdict VALUES (?, ?, ?, ?, ?, ?)",
                module,
                each.mutant(),
                verdict.status().name(),
                verdict.killedBy(),
                verdict.reason(),
                Stored.grounds(each));
          }
        });
  }

  /** Drops a verdict, if there is one. */
  public synchronized void forget(String mutant) {
    if (precedents.remove(mutant) != null) {
      commit(
          () ->
              database.update(
                  "DELETE FROM verdict WHERE module = ? AND mutant = ?", module, mutant));
    }
  }

  /**
   * Notes that the stored verdicts of these mutants answer a question in full.
   *
   * @param more other inputs on which the question rests
   */
  public synchronized void settle(long question, Set<String> mutants, BitSet more) {
    Map<String, Precedent> answer = new HashMap<>(precedents);
    answer.keySet().retainAll(mutants);
    BitSet used = new Stored(Map.of(), recording, absences, answer, Optional.empty()).usedInputs();
    used.or(more);
    commit(
        () -> {
          write(more);
          database.update(
              "INSERT INTO settled VALUES (?, ?, ?)", module, question, Packer.pack(used));
        });
    settled = Optional.of(new Stored.Settled(question, used));
  }

  /**
   * Drops the verdicts of mutants that are gone, and the inputs that nothing refers to. A mutant
   * that was not found in an unchanged method is only outside this run's scope, and stays.
   */
  public synchronized void prune(Set<String> found) {
    List<String> gone =
        precedents.values().stream()
            .filter(each -> !found.contains(each.mutant()) && !inputs.isUnchanged(each.method()))
            .map(Precedent::mutant)
            .toList();
    gone.forEach(precedents::remove);
    BitSet unused = (BitSet) writtenInputs.clone();
    unused.andNot(new Stored(Map.of(), recording, absences, precedents, settled).usedInputs());
    writtenInputs.andNot(unused);
    database.commit(
        () -> {
          for (String mutant : gone) {
            database.update("DELETE FROM verdict WHERE module = ? AND mutant = ?", module, mutant);
          }
          for (int number : unused.stream().toArray()) {
            database.update("DELETE FROM input WHERE module = ? AND number = ?", module, number);
          }
        });
  }

  private void commit(Database.Work work) {
    database.commit(
        () -> {
          if (settled.isPresent()) {
            settled = Optional.empty();
            database.update("DELETE FROM settled WHERE module = ?", module);
          }
          work.run();
        });
  }

  private void write(List<Absence> all) throws SQLException {
    absences = all;
    database.update("DELETE FROM absence WHERE module = ?", module);
    for (Absence absence : all) {
      write(absence.inputs());
      LeftOutTest test = absence.test();
      database.update(
          "REPLACE INTO absence VALUES (?, ?, ?, ?, ?, ?, ?)",
          module,
          absence.id(),
          test.name(),
          test.failure(),
          test.failures(),
          test.runs(),
          Packer.pack(absence.inputs()));
    }
  }

  private void write(BitSet numbers) throws SQLException {
    BitSet missing = (BitSet) numbers.clone();
    missing.andNot(writtenInputs);
    for (int number : missing.stream().toArray()) {
      write(number);
    }
  }

  private void write(int number) throws SQLException {
    if (!writtenInputs.get(number)) {
      writtenInputs.set(number);
      Input input = inputs.get(number);
      database.update(
          "INSERT INTO input VALUES (?, ?, ?, ?, ?)",
          module,
          number,
          input.kind().name(),
          input.name(),
          input.hash());
    }
  }
}
