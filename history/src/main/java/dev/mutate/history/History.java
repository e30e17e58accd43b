package dev.mutate.history;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.sqlite.SQLiteErrorCode;

/** The file in which runs keep what they know. One run holds it at a time. */
public final class History implements AutoCloseable {
  private static final int PRIMARY_CODE = 0xFF;

  private final Database database;
  private final Map<String, Stored> modules = new HashMap<>();
  private final Map<String, Map<String, Notes.Note>> notes = new HashMap<>();
  private final Baseline baseline;

  private History(Database database, String name) throws SQLException, IOException {
    this.database = database;
    Schema.claim(database, name);
    for (String module :
        database.query("SELECT DISTINCT module FROM input", row -> row.getString(1))) {
      modules.put(module, Stored.read(database, module));
    }
    for (String module :
        database.query("SELECT DISTINCT module FROM note", row -> row.getString(1))) {
      notes.put(module, Notes.read(database, module));
    }
    baseline = new Baseline(database);
  }

  /**
   * Opens the file, or makes it. A damaged one is set aside.
   *
   * @param warnings takes a sentence about each trouble that does not stop the run
   */
  public static History open(Path file, Consumer<String> warnings) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
      try {
        return read(file, warnings);
      } catch (DamagedException damaged) {
        warnings.accept(
            "Warning: the history in %s is damaged (%s). It is now %s, and this run starts from nothing."
                .formatted(file, damaged.getMessage(), setAside(file).getFileName()));
        return read(file, warnings);
      }
    } catch (IOException | SQLException failure) {
      boolean isBusy = failure instanceof SQLException sql && has(sql, SQLiteErrorCode.SQLITE_BUSY);
      throw new BadInputException(
          isBusy
              ? "Another run is using the history in "
                  + file
                  + ". Wait for it to end, or choose another --history."
              : "Cannot use "
                  + file
                  + " for the history ("
                  + failure
                  + "). Give --history a file that you may write.",
          failure);
    }
  }

  /** A history that starts empty and is not kept. */
  public static History inMemory() {
    try {
      return new History(new Database(":memory:", failure -> {}), "");
    } catch (SQLException | IOException failure) {
      throw new IllegalStateException("SQLite does not work here", failure);
    }
  }

  private static History read(Path file, Consumer<String> warnings)
      throws SQLException, DamagedException {
    Database database =
        new Database(
            file.toUri().toString(),
            failure ->
                warnings.accept(
                    "Warning: cannot write the history in "
                        + file
                        + " ("
                        + failure.getMessage()
                        + "). The next run will repeat more."));
    try {
      return new History(database, file.toString());
    } catch (BadInputException refusal) {
      database.close();
      throw refusal;
    } catch (SQLException | IOException | RuntimeException failure) {
      database.close();
      if (failure instanceof SQLException sql && !isDamage(sql)) {
        throw sql;
      }
      throw new DamagedException(failure);
    }
  }

  /** A missing table is a plain error. */
  private static boolean isDamage(SQLException failure) {
    return Stream.of(
            SQLiteErrorCode.SQLITE_CORRUPT,
            SQLiteErrorCode.SQLITE_NOTADB,
            SQLiteErrorCode.SQLITE_ERROR)
        .anyMatch(code -> has(failure, code));
  }

  private static boolean has(SQLException failure, SQLiteErrorCode code) {
    return (failure.getErrorCode() & PRIMARY_CODE) == code.code;
  }

  private static Path setAside(Path file) throws IOException {
    Path aside = Path.of(file + ".damaged");
    for (int number = 2; Files.exists(aside); number++) {
      aside = Path.of(file + ".damaged-" + number);
    }
    return Files.move(file, aside);
  }

  /**
   * One module's part.
   *
   * @param present gives today's hash of any input
   */
  public ModuleHistory module(String name, ToLongBiFunction<Input.Kind, String> present) {
    Stored stored = modules.getOrDefault(name, Stored.NOTHING);
    return new ModuleHistory(database, name, stored, new Inputs(stored.inputs(), present));
  }

  public Notes notes(String module) {
    return new Notes(database, module, notes.getOrDefault(module, Map.of()));
  }

  /** Drops what is stored of any other module. */
  public void keepOnly(Set<String> names) {
    database.commit(
        () -> {
          for (String module :
              Stream.concat(modules.keySet().stream(), notes.keySet().stream())
                  .filter(each -> !names.contains(each))
                  .toList()) {
            for (String table : Schema.MODULE_TABLES) {
              database.update("DELETE FROM " + table + " WHERE module = ?", module);
            }
          }
        });
  }

  Map<String, Stored> modules() {
    return modules;
  }

  Database database() {
    return database;
  }

  public Baseline baseline() {
    return baseline;
  }

  @Override
  public void close() {
    database.commit(() -> database.script("PRAGMA incremental_vacuum"));
    database.close();
  }

  private static final class DamagedException extends IOException {
    private static final long serialVersionUID = 1L;

    DamagedException(Exception cause) {
      super(Objects.requireNonNullElse(cause.getMessage(), cause.toString()), cause);
    }
  }
}
