package dev.mutate.history;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One SQLite connection, which any thread may use. */
final class Database implements AutoCloseable {
  /** Reads one row. */
  @FunctionalInterface
  interface Row<T> {
    T read(ResultSet row) throws SQLException, IOException;
  }

  /** Some statements that belong together. */
  @FunctionalInterface
  interface Work {
    void run() throws SQLException;
  }

  private final Connection connection;
  private final Consumer<SQLException> onWriteFailure;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private boolean takesWrites = true;

  Database(String location, Consumer<SQLException> onWriteFailure) throws SQLException {
    this.onWriteFailure = onWriteFailure;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(0);
    config.setGetGeneratedKeys(false);
    connection = config.createConnection("jdbc:sqlite:" + location);
  }

  synchronized <T> List<T> query(String sql, Row<T> reader, Object... values)
      throws SQLException, IOException {
    List<T> found = new ArrayList<>();
    try (ResultSet rows = prepare(sql, values).executeQuery()) {
      while (rows.next()) {
        found.add(reader.read(rows));
      }
    }
    return found;
  }

  synchronized void update(String sql, @Nullable Object... values) throws SQLException {
    prepare(sql, values).executeUpdate();
  }

  /** Runs statements that take no values. */
  synchronized void script(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  /**
   * Does all of the work or none of it. The verdicts matter more than their history, so a failure
   * such as a full disk only ends the writing.
   */
  synchronized void commit(Work work) {
    if (takesWrites) {
      // Stays false if the work is left half-way, which closing the connection then rolls back.
      takesWrites = false;
      try {
        update("BEGIN");
        work.run();
        update("COMMIT");
        takesWrites = true;
      } catch (SQLException failure) {
        onWriteFailure.accept(failure);
      }
    }
  }

  private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  /** A job that is still ending after Ctrl-C may write later, to no effect. */
  @Override
  public synchronized void close() {
    takesWrites = false;
    try {
      connection.close();
    } catch (SQLException failure) {
      onWriteFailure.accept(failure);
    }
  }
}
