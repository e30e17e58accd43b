package dev.mutate.report.formats;

import static java.util.Objects.requireNonNullElse;

import dev.mutate.report.TerminalText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text that Markdown shows as it is. It uses code spans, since GitHub makes mentions, links and
 * emoji even of text that is escaped with backslashes.
 */
final class MarkdownText {
  private static final int MAX_HINT = 600;
  private static final Pattern BACKQUOTES = Pattern.compile("`+");

  /** Code between backquotes, spaces, or a word. */
  private static final Pattern PIECE = Pattern.compile("`([^`]+)`| +|[^ `]+|`");

  /**
   * A word or a number, with the punctuation of a sentence. None of it means anything to GitHub.
   */
  private static final Pattern PLAIN =
      Pattern.compile(" +|\\(?(?:[\\p{L}'][\\p{L}'-]*|-?\\d{1,6}(?:\\.\\d+)?)?[,.:;)]*");

  private MarkdownText() {}

  /** A name or a piece of source. */
  static String code(String text) {
    return span(TerminalText.brief(text));
  }

  /**
   * Sentences that have code between backquotes. The user's own backquotes can shift which part
   * seems to be code, so all but plain words become code.
   */
  static String sentences(String text) {
    StringBuilder markdown = new StringBuilder();
    // Two spans that touch would read as one with another fence, so they are joined.
    StringBuilder code = new StringBuilder();
    for (Matcher piece = PIECE.matcher(TerminalText.brief(text, MAX_HINT)); piece.find(); ) {
      if (PLAIN.matcher(piece.group()).matches()) {
        markdown.append(span(code.toString())).append(piece.group());
        code.setLength(0);
      } else {
        code.append(requireNonNullElse(piece.group(1), piece.group()));
      }
    }
    return markdown.append(span(code.toString())).toString();
  }

  private static String span(String text) {
    if (text.isEmpty()) {
      return "";
    }
    int longest =
        BACKQUOTES
            .matcher(text)
            .results()
            .mapToInt(run -> run.group().length())
            .reduce(0, Math::max);
    String fence = "`".repeat(longest + 1);
    // Markdown drops one space at each end, if both have one.
    String margin = longest > 0 || (text.startsWith(" ") && !text.isBlank()) ? " " : "";
    return fence + margin + text + margin + fence;
  }
}
