package dev.mutate.cli;

import static dev.mutate.cli.TomlSyntax.FORMAT;
import static dev.mutate.cli.TomlSyntax.FORMAT_KEY;
import static java.util.Comparator.comparing;

import dev.mutate.model.Acceptance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/**
 * The text of {@code mutate-accepted.toml}. It is edited in place, not written anew, so that the
 * user's comments and layout stay and a diff shows only the new entries.
 */
final class AcceptedToml {
  private static final String ENTRIES = "mutant";
  private static final String HEAD =
      """
      # Reviewed mutants, written by 'mutate accept'. Commit this file, and edit it as you like.
      # equivalent = false marks a known gap in the tests. An entry lapses when its method changes.
      format = %d
      """
          .formatted(FORMAT);
  private static final Comparator<Acceptance> ORDER =
      comparing(Acceptance::className)
          .thenComparing(Acceptance::method)
          .thenComparing(Acceptance::id);

  private final Path file;
  private final TomlParseResult document;
  private final List<Acceptance> entries = new ArrayList<>();

  /**
   * Checks the whole text.
   *
   * @param file for messages
   */
  AcceptedToml(String text, Path file) {
    this.file = file;
    document = parse(text.isBlank() ? HEAD : text, file);
    TomlFields top = new TomlFields(document, file, 1);
    top.allowOnly(List.of(FORMAT_KEY, ENTRIES), "Each entry starts with [[" + ENTRIES + "]].");
    if (!document.isEmpty() && !Long.valueOf(FORMAT).equals(top.get(FORMAT_KEY))) {
      throw top.fault(FORMAT_KEY, "the file must start with format = " + FORMAT + ".");
    }
    readEntries(top);
  }

  List<Acceptance> entries() {
    return List.copyOf(entries);
  }

  String text() {
    return document.toToml();
  }

  /** A new entry goes to its place in the order. The others stay where the user has them. */
  void put(Acceptance entry) {
    if (document.isEmpty()) {
      document.set(FORMAT_KEY, FORMAT);
    }
    MutableTomlArray tables =
        document.getOrCreateArray(new TomlFields(document, file, 1).spelled(ENTRIES));
    for (int at = 0; at < entries.size(); at++) {
      if (entry.id().startsWith(entries.get(at).id())) {
        AcceptedEntry.write(entry, tables.getTable(at), file);
        entries.set(at, entry);
        return;
      }
    }
    MutableTomlTable table = MutableTomlTable.create();
    AcceptedEntry.write(entry, table, file);
    int at = (int) entries.stream().takeWhile(each -> ORDER.compare(each, entry) < 0).count();
    if (at < entries.size()) {
      tables.insertBefore(at, table);
    } else {
      tables.add(table);
    }
    entries.add(at, entry);
  }

  /** A lone entry may start with single brackets. They are doubled, so that more can follow. */
  private static TomlParseResult parse(String text, Path file) {
    String advice = "Keep the entries of both sides, each whole.";
    TomlParseResult parsed = TomlSyntax.parse(text, file, advice);
    TomlFields top = new TomlFields(parsed, file, 1);
    if (!(top.get(ENTRIES) instanceof TomlTable)) {
      return parsed;
    }
    String[] lines = text.split("\n", -1);
    int header = top.line(ENTRIES) - 1;
    lines[header] = lines[header].replaceFirst("^(\\s*)(\\[[^\\]]*])", "$1[$2]");
    return TomlSyntax.parse(String.join("\n", lines), file, advice);
  }

  private void readEntries(TomlFields top) {
    if (top.get(ENTRIES) == null) {
      return;
    }
    if (!(top.get(ENTRIES) instanceof TomlArray tables)
        || !tables.toList().stream().allMatch(TomlTable.class::isInstance)) {
      throw top.fault(ENTRIES, "each entry must start with [[" + ENTRIES + "]].");
    }
    NavigableMap<String, Integer> lineById = new TreeMap<>();
    for (int at = 0; at < tables.size(); at++) {
      TomlFields fields =
          new TomlFields(tables.getTable(at), file, tables.inputPositionOf(at).line());
      Acceptance entry = AcceptedEntry.read(fields);
      for (Map.Entry<String, Integer> other : neighbours(lineById, entry.id())) {
        if (other.getKey().startsWith(entry.id()) || entry.id().startsWith(other.getKey())) {
          throw fields.fault(
              "id",
              "the id %s is a duplicate of the one on line %d. Delete one of the entries."
                  .formatted(entry.id(), other.getValue()));
        }
      }
      lineById.put(entry.id(), fields.line("id"));
      entries.add(entry);
    }
  }

  /** In sorted order, an id lies next to its shortened forms. */
  private static List<Map.Entry<String, Integer>> neighbours(
      NavigableMap<String, Integer> byId, String id) {
    return Stream.of(byId.floorEntry(id), byId.ceilingEntry(id)).filter(Objects::nonNull).toList();
  }
}
