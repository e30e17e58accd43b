package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.Progress;
import dev.mutate.report.Colours;
import dev.mutate.report.TerminalProgress;
import dev.mutate.report.TerminalText;
import java.io.Console;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** The user's terminal, if there is one. */
final class Terminal {
  private Terminal() {}

  /** Progress goes to standard error, which leaves standard output to the result. */
  static Progress progress() {
    return TerminalProgress.open(System.err, takesEscapes());
  }

  static Colours colours() {
    return takesEscapes() && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
        ? Colours.ON
        : Colours.OFF;
  }

  static PrintWriter out() {
    return writer(System.out);
  }

  static PrintWriter err() {
    return writer(System.err);
  }

  @SuppressWarnings("SystemConsoleNull") // Its replacement needs Java 22.
  private static boolean takesEscapes() {
    Console console = System.console();
    if (console == null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      // From Java 22 on, a pipe may have a console too.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  /** The C locale, common in containers, would make question marks of names in other scripts. */
  private static PrintWriter writer(PrintStream stream) {
    Charset ofLocale = Charset.forName(System.getProperty("native.encoding"));
    return new PrintWriter(stream, true, ofLocale.equals(US_ASCII) ? UTF_8 : ofLocale);
  }

  /** Prints a line on standard error. */
  static void say(String line) {
    err().println(TerminalText.printable(line));
  }
}
