package dev.mutate.cli;

import dev.mutate.model.Acceptance;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.tomlj.MutableTomlTable;

/** An acceptance as a TOML table. Its keys are those of {@code results.json}. */
final class AcceptedEntry {
  private static final List<String> KEYS =
      List.of(
          "id",
          "class",
          "method",
          "descriptor",
          "operator",
          "description",
          "methodHash",
          "equivalent",
          "reason");

  private AcceptedEntry() {}

  static Acceptance read(TomlFields fields) {
    fields.allowOnly(KEYS, "Use " + String.join(", ", KEYS) + ", or # for a comment.");
    String id = word(fields, "id");
    // Fewer digits would soon fit some other mutant.
    if (!id.matches("[0-9a-f]{4,16}")) {
      throw fields.fault("id", "'" + id + "' is no id. Give its first 4 to 16 hex digits.");
    }
    String reason = fields.text("reason");
    if (reason.isBlank()) {
      throw fields.fault(
          "reason",
          "the entry " + id + " has no reason. Say why it is accepted: reason = \"...\".");
    }
    for (String key : List.of("class", "method", "operator", "methodHash")) {
      if (fields.text(key).isBlank()) {
        throw fields.fault(
            key,
            "the entry %s has no %s. Copy it from results.json, or delete the entry and use 'mutate accept'."
                .formatted(id, key));
      }
    }
    return new Acceptance(
        id,
        fields.text("class").strip(),
        fields.text("method").strip(),
        fields.text("descriptor").strip(),
        word(fields, "operator"),
        fields.text("description"),
        word(fields, "methodHash"),
        fields.flag("equivalent"),
        reason);
  }

  /** A key that the table has keeps its spelling. */
  static void write(Acceptance entry, MutableTomlTable table, Path file) {
    TomlFields fields = new TomlFields(table, file, 1);
    table
        .set(fields.spelled("id"), entry.id())
        .set(fields.spelled("class"), entry.className())
        .set(fields.spelled("method"), entry.method())
        .set(fields.spelled("descriptor"), entry.descriptor())
        .set(fields.spelled("operator"), entry.operator())
        .set(fields.spelled("description"), entry.description())
        .set(fields.spelled("methodHash"), entry.methodHash())
        .set(fields.spelled("equivalent"), entry.equivalent())
        .set(fields.spelled("reason"), entry.reason());
  }

  private static String word(TomlFields fields, String key) {
    return fields.text(key).strip().toLowerCase(Locale.ROOT);
  }
}
