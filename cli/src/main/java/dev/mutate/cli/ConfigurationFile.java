package dev.mutate.cli;

import static dev.mutate.cli.TomlSyntax.FORMAT;
import static dev.mutate.cli.TomlSyntax.FORMAT_KEY;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tomlj.TomlTable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** A project's {@code mutate.toml}, whose syntax is sound. */
final class ConfigurationFile {
  private final Path root;
  private final TomlFields fields;

  ConfigurationFile(Path root, Path file) {
    this.root = root;
    TomlTable table = TomlSyntax.parse(EditedText.read(file).text(), file, "Keep one side.");
    fields = new TomlFields(table, file, 1);
  }

  /** Sets the options that no flag gave, and returns the file and line of each by its flag. */
  Map<String, String> applyTo(CommandLine command) {
    checkKeys(command);
    Map<String, String> origins = new LinkedHashMap<>();
    Map<OptionSpec, String> taken = new HashMap<>();
    OptionKeys.of(command.getCommandSpec())
        .forEach(
            (key, option) -> {
              Object value = fields.get(key);
              if (value == null
                  || isFileFormat(key)
                  || command.getParseResult().hasMatchedOption(option)) {
                return;
              }
              String other = taken.put(option, key);
              if (other != null) {
                throw fields.fault(
                    key, "'%s' is another name for '%s'. Delete one.".formatted(key, other));
              }
              new ConfiguredOption(option, key, fields, root).set(value);
              origins.put(OptionKeys.DASHES + key, fields.file() + ":" + fields.line(key));
            });
    return origins;
  }

  private void checkKeys(CommandLine command) {
    for (String key : fields.table().keySet()) {
      if (fields.get(key) instanceof TomlTable) {
        throw fields.fault(
            key,
            "'%s' starts a table, but this file has none. Write each option at the top, as in min-score = 80."
                .formatted(key));
      }
    }
    fields.allowOnly(
        OptionKeys.below(command.getCommandSpec().root()),
        "The keys are the long options, which 'mutate run --help' lists.");
    if (isFileFormat(FORMAT_KEY)
        && !String.valueOf(fields.get(FORMAT_KEY)).equals(Long.toString(FORMAT))) {
      throw fields.fault(
          FORMAT_KEY, "the file's format is unknown. Write format = %d.".formatted(FORMAT));
    }
  }

  /** With a number, this key is the file's own. With names, it stands for {@code --format}. */
  private boolean isFileFormat(String key) {
    return key.equals(FORMAT_KEY) && String.valueOf(fields.get(key)).matches("-?[\\d.]+");
  }
}
