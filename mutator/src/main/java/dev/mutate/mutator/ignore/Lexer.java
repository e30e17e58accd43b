package dev.mutate.mutator.ignore;

import java.util.ArrayList;
import java.util.List;

/**
 * Splits Java or Kotlin source into tokens and comments. No parser is needed to find where a
 * statement ends, and none reads both languages in all their versions.
 */
final class Lexer {
  /** A word, a literal or one other character, from its first line to its last. */
  record Token(String text, int line, int lastLine) {
    boolean is(String wanted) {
      return text.equals(wanted);
    }
  }

  /**
   * A comment with its delimiters.
   *
   * @param next the number of the token after it
   */
  record Comment(String text, int line, int lastLine, int next) {}

  private static final String TRIPLE_QUOTE = "\"\"\"";

  private final String text;
  private final boolean isJava;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Comment> comments = new ArrayList<>();

  /** Reads text whose lines all end in a line feed. */
  Lexer(String text, boolean isJava) {
    this.text = text;
    this.isJava = isJava;
    int line = 1;
    int at = 0;
    while (at < text.length()) {
      int end = Math.min(endOfPiece(at), text.length());
      int first = line;
      for (int i = at; i < end; i++) {
        line += text.charAt(i) == '\n' ? 1 : 0;
      }
      if (text.startsWith("//", at) || text.startsWith("/*", at)) {
        comments.add(new Comment(text.substring(at, end), first, line, tokens.size()));
      } else if (!Character.isWhitespace(text.charAt(at))) {
        tokens.add(new Token(text.substring(at, end), first, line));
      }
      at = end;
    }
  }

  List<Token> tokens() {
    return tokens;
  }

  List<Comment> comments() {
    return comments;
  }

  boolean isJava() {
    return isJava;
  }

  private int endOfPiece(int at) {
    char first = text.charAt(at);
    if (text.startsWith("//", at)) {
      return endOfLine(at);
    }
    if (text.startsWith("/*", at)) {
      return endOfBlockComment(at);
    }
    if (text.startsWith(TRIPLE_QUOTE, at)) {
      return endOfTextBlock(at);
    }
    if (first == '"' || first == '\'' || first == '`') {
      return endOfLiteral(at);
    }
    int end = at + 1;
    while (Character.isJavaIdentifierPart(first)
        && end < text.length()
        && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private int endOfLine(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  /** Kotlin's nest. */
  private int endOfBlockComment(int start) {
    int depth = 1;
    int at = start + 2;
    while (depth > 0 && at < text.length()) {
      int step = text.startsWith("*/", at) ? -1 : !isJava && text.startsWith("/*", at) ? 1 : 0;
      depth += step;
      at += step == 0 ? 1 : 2;
    }
    return at;
  }

  /** Kotlin's have no escapes, and may end in more than three quotes. */
  private int endOfTextBlock(int start) {
    int at = start + TRIPLE_QUOTE.length();
    while (at < text.length()
        && (!text.startsWith(TRIPLE_QUOTE, at) || (!isJava && text.startsWith("\"", at + 3)))) {
      at += isJava && text.charAt(at) == '\\' ? 2 : 1;
    }
    return at + TRIPLE_QUOTE.length();
  }

  /**
   * In Shift JIS, GBK and Big5, the second byte of a character can be a backslash's. A literal that
   * does not close on its line is therefore read again with that in mind.
   */
  private int endOfLiteral(int start) {
    int end = closingQuote(start, false);
    end = end < 0 ? closingQuote(start, true) : end;
    return end < 0 ? start + 1 : end + 1;
  }

  private int closingQuote(int start, boolean isDoubleByte) {
    char quote = text.charAt(start);
    int templates = 0;
    int at = start + 1;
    while (at < text.length() && (templates > 0 || text.charAt(at) != '\n')) {
      char next = text.charAt(at);
      if (next == quote && templates == 0) {
        return at;
      }
      if (!isJava && next == '{' && (templates > 0 || text.charAt(at - 1) == '$')) {
        templates++;
      } else if (next == '}' && templates > 0) {
        templates--;
      }
      boolean escapes = next == '\\' && !(isDoubleByte && text.charAt(at - 1) >= 0x80);
      at += escapes ? (text.startsWith("${", at + 1) ? 3 : 2) : 1;
    }
    return -1;
  }
}
