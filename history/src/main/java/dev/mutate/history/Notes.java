package dev.mutate.history;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one module's explanations are made from, where that is slow to make. A note holds for as
 * long as its basis is the same. No verdict rests on one. Any thread may call this.
 */
public final class Notes {
  private final Database database;
  private final String module;
  private final Map<String, Note> byName;

  /**
   * One stored note.
   *
   * @param basis a hash of all that it was made from
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Note(long basis, byte[] packed) {
    /** Empty if it is damaged. It is then made again. */
    Optional<Unpacker> content() {
      try {
        return Optional.of(new Unpacker(packed));
      } catch (IOException damaged) {
        return Optional.empty();
      }
    }
  }

  Notes(Database database, String module, Map<String, Note> stored) {
    this.database = database;
    this.module = module;
    byName = Map.copyOf(stored);
  }

  static Map<String, Note> read(Database database, String module) throws SQLException, IOException {
    return database
        .query(
            "SELECT name, basis, content FROM note WHERE module = ?",
            row -> Map.entry(row.getString(1), new Note(row.getLong(2), row.getBytes(3))),
            module)
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** What an earlier run noted on this basis. */
  public Optional<Unpacker> earlier(String name, long basis) {
    return Optional.ofNullable(byName.get(name))
        .filter(note -> note.basis() == basis)
        .flatMap(Note::content);
  }

  public void save(String name, long basis, Packer content) {
    save(name, basis, content.pack());
  }

  private void save(String name, long basis, byte[] packed) {
    database.commit(
        () ->
            database.update("REPLACE INTO note VALUES (?, ?, ?, ?)", module, name, basis, packed));
  }

  void copyTo(Notes other) {
    byName.forEach((name, note) -> other.save(name, note.basis(), note.packed()));
  }

  /** Drops the notes of earlier runs that have other names. */
  public void keepOnly(Set<String> names) {
    database.commit(
        () -> {
          for (String name :
              byName.keySet().stream().filter(each -> !names.contains(each)).toList()) {
            database.update("DELETE FROM note WHERE module = ? AND name = ?", module, name);
          }
        });
  }
}
