package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * The values of one table in a file that people edit. Each complaint names its line.
 *
 * @param start the line to name for a key that is missing
 */
record TomlFields(TomlTable table, Path file, int start) {
  void allowOnly(List<String> keys) {
    for (String key : table.keySet()) {
      if (!keys.contains(key)) {
        throw fault(
            key,
            "the key '%s' is unknown here. Use %s, or # for a comment."
                .formatted(key, String.join(", ", keys)));
      }
    }
  }

  /** Empty if the key is missing. */
  String text(String key) {
    if (table.contains(key) && !table.isString(key)) {
      throw fault(key, key + " must be text in quotes.");
    }
    return table.getString(key, () -> "");
  }

  /** False if the key is missing. */
  boolean flag(String key) {
    if (table.contains(key) && !table.isBoolean(key)) {
      throw fault(key, key + " must be true or false, without quotes.");
    }
    return table.getBoolean(key, () -> false);
  }

  int line(String key) {
    TomlPosition position = table.inputPositionOf(List.of(key));
    return position == null ? start : position.line();
  }

  BadInputException fault(String key, String problem) {
    return fault(file, line(key), problem);
  }

  static BadInputException fault(Path file, int line, String problem) {
    return new BadInputException(file + ":" + line + ": " + problem);
  }
}
