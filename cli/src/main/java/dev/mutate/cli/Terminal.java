package dev.mutate.cli;

import dev.mutate.model.Progress;
import dev.mutate.report.TerminalProgress;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** The user's terminal, if there is one. */
final class Terminal {
  private Terminal() {}

  /** Progress goes to standard error, which leaves standard output to the result. */
  @SuppressWarnings("SystemConsoleNull") // Its replacement needs Java 22.
  static Progress progress() {
    return TerminalProgress.open(
        System.err, System.console() != null && !"dumb".equals(System.getenv("TERM")));
  }

  static PrintWriter out() {
    return writer(System.out);
  }

  static PrintWriter err() {
    return writer(System.err);
  }

  private static PrintWriter writer(PrintStream stream) {
    return new PrintWriter(stream, true, Charset.forName(System.getProperty("native.encoding")));
  }
}
