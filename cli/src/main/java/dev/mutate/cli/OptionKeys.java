package dev.mutate.cli;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The keys of {@code mutate.toml}: the long names of the options that the help shows. */
final class OptionKeys {
  static final String DASHES = "--";

  private OptionKeys() {}

  /** Those of one command. */
  static Map<String, OptionSpec> of(CommandSpec command) {
    Map<String, OptionSpec> keys = new LinkedHashMap<>();
    for (OptionSpec option : command.options()) {
      for (String name : option.names()) {
        if (name.startsWith(DASHES)
            && !(option.hidden() || option.usageHelp() || option.versionHelp())) {
          keys.put(name.substring(DASHES.length()), option);
        }
      }
    }
    return keys;
  }

  /** Those of a command and of all below it. */
  static Set<String> below(CommandSpec command) {
    Set<String> keys = new LinkedHashSet<>(of(command).keySet());
    command.subcommands().values().forEach(each -> keys.addAll(below(each.getCommandSpec())));
    return keys;
  }
}
