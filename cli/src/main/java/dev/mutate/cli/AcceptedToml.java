package dev.mutate.cli;

import static java.util.Comparator.comparing;

import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/**
 * The text of {@code mutate-accepted.toml}. It is edited in place, not written anew, so that the
 * user's comments and layout stay and a diff shows only the new entries.
 */
final class AcceptedToml {
  private static final long FORMAT = 1;
  private static final String ENTRIES = "mutant";
  private static final String HEAD =
      """
      # Reviewed mutants, written by 'mutate accept'. Commit this file, and edit it as you like.
      # equivalent = false marks a known gap in the tests. An entry lapses when its method changes.
      format = %d
      """
          .formatted(FORMAT);
  private static final Pattern CONFLICT = Pattern.compile("(<{7}|={7}|>{7}|\\|{7})( .*)?");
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
    document = Toml.parse(text.isBlank() ? HEAD : text);
    // First, since a newer format may differ in anything else.
    if (document.get("format") instanceof Long format && format > FORMAT) {
      throw new BadInputException(
          "%s has format %d, from a newer Mutate. Use that one.".formatted(file, format));
    }
    checkSyntax(text);
    TomlFields top = new TomlFields(document, file, 1);
    top.allowOnly(List.of("format", ENTRIES));
    if (!document.isEmpty() && !Long.valueOf(FORMAT).equals(document.get("format"))) {
      throw top.fault("format", "the file must start with format = " + FORMAT + ".");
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
      document.set("format", FORMAT);
    }
    MutableTomlArray tables = document.getOrCreateArray(ENTRIES);
    for (int at = 0; at < entries.size(); at++) {
      if (entry.id().startsWith(entries.get(at).id())) {
        AcceptedEntry.write(entry, tables.getTable(at));
        entries.set(at, entry);
        return;
      }
    }
    MutableTomlTable table = MutableTomlTable.create();
    AcceptedEntry.write(entry, table);
    int at = (int) entries.stream().takeWhile(each -> ORDER.compare(each, entry) < 0).count();
    if (at < entries.size()) {
      tables.insertBefore(at, table);
    } else {
      tables.add(table);
    }
    entries.add(at, entry);
  }

  private void checkSyntax(String text) {
    if (!document.hasErrors()) {
      return;
    }
    // Only now, since a sound file may have such a line within a reason.
    List<String> lines = text.lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      if (CONFLICT.matcher(lines.get(at)).matches()) {
        throw TomlFields.fault(
            file,
            at + 1,
            "a merge conflict is unresolved. Keep the entries of both sides, each whole.");
      }
    }
    TomlParseError first = document.errors().get(0);
    throw TomlFields.fault(
        file, first.position().line(), "this is not valid TOML. " + first.getMessage() + ".");
  }

  private void readEntries(TomlFields top) {
    if (!document.contains(ENTRIES)) {
      return;
    }
    if (!(document.get(ENTRIES) instanceof TomlArray tables)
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
