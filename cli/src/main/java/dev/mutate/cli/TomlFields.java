package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * The values of one table in a file that people edit. A key is found in any {@link Spelling}, and
 * each complaint names its line.
 *
 * @param start the line to name for a key that is missing
 */
record TomlFields(TomlTable table, Path file, int start) {
  /**
   * Refuses any other key, and two spellings of one.
   *
   * @param advice where to find the right keys
   */
  void allowOnly(Collection<String> keys, String advice) {
    for (String key : table.keySet()) {
      if (keys.stream().noneMatch(known -> Spelling.isSame(known, key))) {
        throw fault(
            key,
            "the key '%s' is unknown here. %s %s"
                .formatted(key, Spelling.suggestion(key, keys), advice));
      }
      if (!spelled(key).equals(List.of(key))) {
        throw fault(
            file,
            lineOf(List.of(key)),
            "'%s' repeats the key on line %d. Delete one of them.".formatted(key, line(key)));
      }
    }
  }

  /** The key as the table has it, if it does, in the form that the table's methods take. */
  List<String> spelled(String key) {
    return List.of(
        table.keySet().stream().filter(own -> Spelling.isSame(own, key)).findFirst().orElse(key));
  }

  @Nullable Object get(String key) {
    return table.get(spelled(key));
  }

  /** Empty if the key is missing. */
  String text(String key) {
    if (get(key) != null && !table.isString(spelled(key))) {
      throw fault(key, key + " must be text in quotes.");
    }
    return table.getString(spelled(key), () -> "");
  }

  /** False if the key is missing. */
  boolean flag(String key) {
    if (get(key) != null && !table.isBoolean(spelled(key))) {
      throw fault(key, key + " must be true or false, without quotes.");
    }
    return table.getBoolean(spelled(key), () -> false);
  }

  int line(String key) {
    return lineOf(spelled(key));
  }

  private int lineOf(List<String> spelled) {
    TomlPosition position = table.inputPositionOf(spelled);
    return position == null ? start : position.line();
  }

  BadInputException fault(String key, String problem) {
    return fault(file, line(key), problem);
  }

  static BadInputException fault(Path file, int line, String problem) {
    return new BadInputException(file + ":" + line + ": " + problem);
  }
}
