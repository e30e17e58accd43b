package dev.mutate.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Settings;
import dev.mutate.model.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
  @TempDir Path folder;
  private Path file;
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, Long> hashes = new HashMap<>(Map.of("a", 1L, "b", 2L));

  @BeforeEach
  void fill() {
    file = folder.resolve("a #%20 b/history.db");
    try (History history = open()) {
      ModuleHistory module = module(history);
      module.save(precedent("one", "a", module));
      module.save(precedent("two", "b", module));
    }
  }

  @Test
  void aVerdictStandsWhileItsInputsDo() {
    hashes.put("b", 3L);
    try (History history = open()) {
      ModuleHistory module = module(history);

      assertThat(module.precedent("one")).contains(precedent("one", "a", module));
      assertThat(module.inputs().areUnchanged(module.precedent("one").orElseThrow().inputs()))
          .isTrue();
      assertThat(module.inputs().changedAmong(module.precedent("two").orElseThrow().inputs()))
          .containsExactly(new Input(Input.Kind.METHOD, "b", 2));
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void pruningDropsWhatIsGoneAndKeepsWhatIsOutOfScope() throws SQLException {
    hashes.remove("b");
    try (History history = open()) {
      module(history).prune(Set.of());
    }

    assertThat(sql("SELECT group_concat(mutant) FROM verdict")).isEqualTo("one");
    assertThat(sql("SELECT group_concat(name) FROM input")).isEqualTo("a");
  }

  @Test
  void aDamagedNoteIsLostAlone() throws SQLException {
    try (History history = open()) {
      history.notes("").save("sound", 1, new Packer().number(7));
      history.notes("").save("damaged", 1, new Packer().number(8));
    }
    sql("UPDATE note SET content = x'0102' WHERE name = 'damaged'");

    try (History history = open()) {
      assertThat(history.notes("").earlier("sound", 1).map(Unpacker::number)).contains(7L);
      assertThat(history.notes("").earlier("damaged", 1)).isEmpty();
      assertThat(module(history).precedent("one")).isPresent();
    }
  }

  @Test
  void aRecordingComesBackWhole() {
    Trace trace =
        new Trace(
            new Trace.Test("half \ud83d", "T#m", "[class:T]", "T"),
            new Trace.Cost(Duration.ofMillis(1), Duration.ofMillis(2), 3),
            new Trace.Slots(new int[] {0, 70_000}, new int[] {4}, new int[0], new int[0]),
            new Trace.Effects(Set.of("port 1", "field x"), Set.of("port 1"), Set.of("locale de")),
            BitSet.valueOf(new long[] {3}),
            BitSet.valueOf(new long[] {2}),
            4,
            5);
    SuiteTrace suite =
        new SuiteTrace(
            5,
            new long[] {-1, 7},
            trace,
            List.of(trace),
            new SuiteTrace.Totals(Duration.ofSeconds(1), Duration.ZERO, 9),
            Set.of("port 1"),
            new BitSet());
    try (History history = open()) {
      module(history).save(suite, List.of());
    }
    try (History history = open()) {
      assertThat(module(history).recording().orElseThrow())
          .usingRecursiveComparison()
          .ignoringCollectionOrder()
          .isEqualTo(suite);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DROP TABLE verdict",
        "DELETE FROM input WHERE name = 'a'",
        "UPDATE verdict SET grounds = x'789c00'",
        "UPDATE verdict SET status = 'KILLEX'",
        ""
      })
  void aDamagedFileIsSetAside(String damage) throws Exception {
    if (damage.isEmpty()) {
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 9000));
    } else {
      sql(damage);
    }
    byte[] before = Files.readAllBytes(file);
    try (History history = open()) {
      assertThat(module(history).precedent("one")).isEmpty();
    }

    assertThat(warnings).singleElement().asString().contains("damaged");
    assertThat(Path.of(file + ".damaged")).hasBinaryContent(before);
  }

  @ParameterizedTest
  @CsvSource({"PRAGMA user_version = 2, newer Mutate", "PRAGMA application_id = 7, no history"})
  void aFileThatIsNotOursToReadIsRefusedUntouched(String change, String message) throws Exception {
    sql(change);
    byte[] before = Files.readAllBytes(file);

    assertThatThrownBy(this::open)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aSecondRunIsRefused() {
    try (History held = open()) {
      assertThatThrownBy(this::open).hasMessageContaining("Another run");
      assertThat(module(held).precedent("one")).isPresent();
    }
  }

  private History open() {
    return History.open(file, warnings::add);
  }

  private ModuleHistory module(History history) {
    return history.module("", (kind, name) -> hashes.getOrDefault(name, 0L));
  }

  private static Precedent precedent(String mutant, String method, ModuleHistory module) {
    int number = module.inputs().number(Input.Kind.METHOD, method);
    BitSet inputs = new BitSet();
    inputs.set(number);
    return new Precedent(
        mutant,
        number,
        Verdict.killed("T#m", "'); DROP TABLE input; --"),
        "[class:T]",
        0,
        1,
        Settings.Confirmation.SUITE,
        inputs);
  }

  private String sql(String text) throws SQLException {
    try (java.sql.Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        Statement statement = connection.createStatement()) {
      ResultSet rows = statement.execute(text) ? statement.getResultSet() : null;
      return rows != null && rows.next() ? rows.getString(1) : "";
    }
  }
}
