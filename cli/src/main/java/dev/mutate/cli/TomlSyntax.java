package dev.mutate.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** Parses one of Mutate's TOML files, and words what is wrong with it. */
final class TomlSyntax {
  static final String FORMAT_KEY = "format";
  static final long FORMAT = 1;
  static final String BACKSLASH_ADVICE =
      "In double quotes, \\ starts an escape: write a path with /, or in single quotes.";

  private static final Pattern CONFLICT = Pattern.compile("(<{7}|={7}|>{7}|\\|{7})( .*)?");

  /** The parser's complaint at a word, a pattern or a path without quotes, or in curly ones. */
  private static final Pattern UNQUOTED = Pattern.compile("Unexpected '([\\w*/.%]|.u201[89cd])");

  private TomlSyntax() {}

  /**
   * Refuses a later format, and any fault of syntax.
   *
   * @param file for messages
   * @param conflictAdvice how to resolve a merge conflict in this file
   */
  static TomlParseResult parse(String text, Path file, String conflictAdvice) {
    TomlParseResult document = Toml.parse(text);
    TomlFields top = new TomlFields(document, file, 1);
    // First, since a newer format may differ in anything else.
    if (top.get(FORMAT_KEY) instanceof Long format && format > FORMAT) {
      throw top.fault(
          FORMAT_KEY,
          "the file has format %d, from a newer Mutate. This one reads format %d, so use that one."
              .formatted(format, FORMAT));
    }
    if (!document.hasErrors()) {
      return document;
    }
    // Only now, since a sound file may have such a line within a text.
    List<String> lines = text.lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      if (CONFLICT.matcher(lines.get(at)).matches()) {
        throw TomlFields.fault(file, at + 1, "a merge conflict is unresolved. " + conflictAdvice);
      }
    }
    TomlParseError first = document.errors().get(0);
    int line = first.position().line();
    String message = String.valueOf(first.getMessage());
    String advice = line > lines.size() ? "" : advice(lines.get(line - 1), message);
    throw TomlFields.fault(file, line, "this is not valid TOML. " + message + "." + advice);
  }

  private static String advice(String line, String message) {
    if (message.contains("escape")) {
      return " " + BACKSLASH_ADVICE;
    }
    return line.contains("=") && UNQUOTED.matcher(message).lookingAt()
        ? " Any value but a number, true or false needs straight quotes."
        : "";
  }
}
