package dev.mutate.report;

import dev.mutate.model.Acceptance;
import dev.mutate.model.Mutant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that is fit for one line of a terminal. */
public final class TerminalText {
  /**
   * What moves the cursor, starts an escape sequence, reorders the text around it, or is no text.
   */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}\\p{Cs}\\uFFFE\\uFFFF]");

  private static final int MAX_MESSAGE = 300;
  private static final int ID_DIGITS = 8;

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
  public static String brief(String message) {
    return brief(message, MAX_MESSAGE);
  }

  /** Printable, and cut after so many characters. */
  public static String brief(String text, int length) {
    return printable(
        text.length() > length && text.codePointCount(0, text.length()) > length
            ? text.substring(0, text.offsetByCodePoints(0, length)) + "..."
            : text);
  }

  /** The start of an id, which is enough to name a mutant. */
  public static String shortId(Mutant mutant) {
    return mutant.id().substring(0, ID_DIGITS);
  }

  /** Such as {@code 1 mutant} or {@code 2 mutants}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
