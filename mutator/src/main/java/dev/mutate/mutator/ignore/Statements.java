package dev.mutate.mutator.ignore;

import dev.mutate.mutator.ignore.Lexer.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Finds where a statement, a declaration, an argument or an enum constant ends. */
final class Statements {
  private static final Set<String> OPENERS = Set.of("(", "[", "{");
  private static final Set<String> CLOSERS = Set.of(")", "]", "}");

  /** After these, a comma goes on with the same declaration or label. */
  private static final Set<String> BEFORE_LISTS =
      Set.of("<", "=", ":", "throws", "extends", "implements", "permits", "case");

  /** After a closing brace or at the start of a line, these go on with the same expression. */
  private static final Set<String> INFIXES = Set.of(".", "?", ":", "&", "|", "=", ";", ",");

  private static final Set<String> HEADS = Set.of("if", "for", "while");

  private final List<Token> tokens;
  private final boolean isJava;

  /** For a bracket, the one that matches it. */
  private final int[] partners;

  private final boolean[] isInParentheses;

  Statements(Lexer source) {
    tokens = source.tokens();
    isJava = source.isJava();
    partners = new int[tokens.size()];
    isInParentheses = new boolean[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = 0; at < tokens.size(); at++) {
      isInParentheses[at] = !open.isEmpty() && text(open.getFirst()).equals("(");
      partners[at] = at;
      if (OPENERS.contains(text(at))) {
        open.push(at);
      } else if (CLOSERS.contains(text(at)) && !open.isEmpty()) {
        partners[at] = open.pop();
        partners[partners[at]] = at;
      }
    }
  }

  /** Empty past either end of the file. */
  String text(int at) {
    return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
  }

  boolean startsAt(int at) {
    return at < tokens.size() && !CLOSERS.contains(text(at));
  }

  boolean isInParentheses(int at) {
    return isInParentheses[at];
  }

  /** The last token of a name such as {@code a.b.C}. */
  int endOfName(int first) {
    int at = first;
    while (text(at + 1).equals(".")) {
      at += 2;
    }
    return at;
  }

  /** The last token of what starts here, with its annotations and all its branches. */
  int end(int first) {
    int start = first;
    while (text(start).equals("@")) {
      start = endOfName(start + 1) + 1;
      start = text(start).equals("(") ? partners[start] + 1 : start;
    }
    boolean hasList = false;
    int ifs = 0;
    int dos = 0;
    int at = start;
    for (; startsAt(at); at = partners[at] + 1) {
      hasList |= BEFORE_LISTS.contains(text(at)) && !isInParentheses[at];
      ifs += text(at).equals("if") ? 1 : text(at).equals("else") ? -1 : 0;
      dos += text(at).equals("do") ? 1 : text(at).equals("while") && dos > 0 ? -1 : 0;
      int last = partners[at];
      String next = text(last + 1);
      boolean goesOn =
          (ifs > 0 && next.equals("else"))
              || (dos > 0 && next.equals("while"))
              || next.equals("catch")
              || next.equals("finally");
      if (!goesOn && (text(at).equals(",") ? !hasList : mayEndAt(last))) {
        return last;
      }
    }
    return Math.min(at, tokens.size()) - 1;
  }

  private boolean mayEndAt(int last) {
    if (text(last).equals(";")) {
      return true;
    }
    if (INFIXES.contains(text(last + 1)) || isInParentheses[partners[last]]) {
      return false;
    }
    return isJava ? text(last).equals("}") : endsKotlinLine(last);
  }

  private boolean endsKotlinLine(int last) {
    String word = text(last);
    boolean isComplete =
        word.equals(")")
            ? !HEADS.contains(text(partners[last] - 1))
            : !word.equals("else") && (!"+-*/%=&|.:>".contains(word) || isPostfix(last));
    return isComplete
        && startsAt(last + 1)
        && !text(last + 1).equals("{")
        && tokens.get(last + 1).line() > tokens.get(last).lastLine();
  }

  /** {@code i++}, {@code i--}, or a type such as {@code List<T>}, but no arrow. */
  private boolean isPostfix(int last) {
    String pair = text(last - 1) + text(last);
    return pair.equals("++") || pair.equals("--") || (pair.endsWith(">") && !pair.equals("->"));
  }
}
