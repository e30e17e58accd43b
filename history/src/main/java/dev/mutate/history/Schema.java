package dev.mutate.history;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** The tables, and the marks that tell our format from any other. */
final class Schema {
  static final int FORMAT = 1;

  /** The tables that have a row for each module or more. */
  static final List<String> MODULE_TABLES =
      List.of("input", "recording", "trace", "absence", "verdict", "settled", "note");

  /** "Muta" in ASCII. */
  private static final int APPLICATION = 0x4D757461;

  private static final String TABLES =
      """
      CREATE TABLE input (module TEXT, number INTEGER, kind TEXT NOT NULL, name TEXT NOT NULL,
        hash INTEGER NOT NULL, PRIMARY KEY (module, number)) WITHOUT ROWID;
      CREATE TABLE recording (module TEXT PRIMARY KEY, content BLOB NOT NULL);
      CREATE TABLE trace (module TEXT, position INTEGER, content BLOB NOT NULL, PRIMARY KEY (module, position));
      CREATE TABLE absence (module TEXT, test TEXT, name TEXT NOT NULL, failure TEXT NOT NULL,
        failures INTEGER NOT NULL, runs INTEGER NOT NULL, inputs BLOB NOT NULL, PRIMARY KEY (module, test));
      CREATE TABLE verdict (module TEXT, mutant TEXT, status TEXT NOT NULL, killed_by TEXT, reason TEXT,
        grounds BLOB NOT NULL, PRIMARY KEY (module, mutant));
      CREATE TABLE settled (module TEXT PRIMARY KEY, question INTEGER NOT NULL, inputs BLOB NOT NULL);
      CREATE TABLE baseline (mutant TEXT PRIMARY KEY, class TEXT NOT NULL, method TEXT NOT NULL,
        descriptor TEXT NOT NULL, operator TEXT NOT NULL, outcome TEXT NOT NULL) WITHOUT ROWID;
      CREATE TABLE last_run (scope INTEGER, score REAL);
      """;

  /** A history is whole without notes, so their table is added wherever it is missing. */
  private static final String NOTES =
      """
      CREATE TABLE IF NOT EXISTS note (module TEXT, name TEXT, basis INTEGER NOT NULL,
        content BLOB NOT NULL, PRIMARY KEY (module, name));
      """;

  private Schema() {}

  /**
   * Takes the file for this run, and makes the tables in a new one. A file that is not ours to read
   * is refused before anything is written.
   *
   * @throws IOException if it is damaged
   */
  static void claim(Database database, String name) throws SQLException, IOException {
    int format = number(database, "PRAGMA user_version");
    int application = number(database, "PRAGMA application_id");
    if (application == APPLICATION && format > FORMAT) {
      throw new BadInputException(
          "%s has format %s, but this Mutate reads up to format %s. Use a newer Mutate, or choose another --history."
              .formatted(name, format, FORMAT));
    }
    boolean isEmpty = number(database, "SELECT count(*) FROM sqlite_schema") == 0;
    if (application != APPLICATION && !isEmpty) {
      throw new BadInputException(
          name + " is a database, but no history of Mutate's. Choose another --history.");
    }
    // The journal guards against a killed process. A power cut can at worst damage what is a cache.
    database.script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF;");
    if (isEmpty) {
      database.script(
          "PRAGMA auto_vacuum = INCREMENTAL; BEGIN EXCLUSIVE; %s PRAGMA application_id = %s; PRAGMA user_version = %s; COMMIT;"
              .formatted(TABLES, APPLICATION, FORMAT));
    } else {
      database.script("BEGIN EXCLUSIVE; COMMIT;");
    }
    String check = database.query("PRAGMA quick_check(1)", row -> row.getString(1)).get(0);
    if (!check.equals("ok")) {
      throw new IOException(check.replaceAll("\\s+", " "));
    }
    database.script(NOTES);
  }

  private static int number(Database database, String sql) throws SQLException, IOException {
    return database.query(sql, row -> row.getInt(1)).get(0);
  }
}
