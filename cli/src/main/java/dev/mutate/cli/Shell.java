package dev.mutate.cli;

import java.io.File;

/** Words for the commands that we suggest. */
final class Shell {
  private Shell() {}

  /** As a shell takes it. */
  static String quoted(Object word) {
    String text = word.toString();
    if (File.separatorChar == '\\') {
      // The shell of Windows knows no single quotes, and its paths hold no double ones.
      return text.matches("[\\w.:\\\\-]+") ? text : '"' + text + '"';
    }
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
