package dev.mutate.cli;

import dev.mutate.report.formats.Format;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The option that says which reports to write. */
final class FormatOptions {
  @Option(
      // In mutate.toml, the first name may be taken by the file's own format.
      names = {"--format", "--formats"},
      paramLabel = "LIST",
      description =
          "The reports to write, separated by commas: html, json, sarif, markdown, xml, all or none. Default: all.")
  private List<String> lists = new ArrayList<>();

  Set<Format> formats() {
    return lists.isEmpty() ? EnumSet.allOf(Format.class) : Format.parse(String.join(",", lists));
  }
}
