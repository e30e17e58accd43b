package dev.mutate.report;

import dev.mutate.model.Acceptance;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that is fit for one line of a terminal. */
public final class TerminalText {
  /** What moves the cursor, starts an escape sequence, or reorders the text around it. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}\\p{Cs}]");

  private static final int MAX_MESSAGE = 300;

  private TerminalText() {}

  /** The text with each control character written as a Java escape. */
  public static String printable(String text) {
    if (text.chars().allMatch(character -> character >= ' ' && character <= '~')) {
      return text;
    }
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(escape(match.group().codePointAt(0))));
  }

  /** An acceptance by the names that its file gives it. */
  public static String of(Acceptance entry) {
    return printable(
        String.join(
            "  ",
            entry.className() + "#" + entry.method(),
            entry.id(),
            entry.operator(),
            entry.description()));
  }

  private static String escape(int character) {
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> String.format(Locale.ROOT, "\\u%04x", character);
    };
  }

  /** A failure's message can quote a whole document; {@code results.json} has all of it. */
  static String brief(String message) {
    return printable(
        message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message);
  }

  /** Such as {@code 1 mutant} or {@code 2 mutants}. */
  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
