package dev.mutate.mutator.ignore;

import static java.util.Objects.requireNonNullElse;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Operator;
import dev.mutate.mutator.ignore.Lexer.Comment;
import dev.mutate.mutator.ignore.Lexer.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the {@code mutate-ignore} comments of one source file. */
final class Comments {
  /** Also tells, before any lexing, whether a file may have such a comment. */
  static final Pattern MARKER = Pattern.compile("(?i)mutate[\\h:-]*ignore\\b");

  private static final Pattern FORM =
      Pattern.compile(
          "(?i)[ -]*(?<kind>next[ -]*line|start|end)? ?(\\((?<operators>[^)]*)\\))? ?(:(?<reason>.*))?");
  private static final Pattern DELIMITERS = Pattern.compile("^/[/*]+|\\*+/\\z|\n\\h*\\*+(?!/)");
  private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");
  private static final String EXAMPLE = "'mutate-ignore: why'";

  private final String where;
  private final List<Token> tokens;
  private final Statements statements;
  private final List<Span> spans = new ArrayList<>();
  private final Deque<Span> open = new ArrayDeque<>();

  private Comments(String where, Lexer source, Statements statements) {
    this.where = where;
    this.statements = statements;
    tokens = source.tokens();
  }

  /**
   * The spans of a file; of two that nest, the inner one comes first.
   *
   * @param where the file's name in a message
   * @throws BadInputException for the first faulty comment
   */
  static List<Span> read(String where, Lexer source, Statements statements) {
    Comments comments = new Comments(where, source, statements);
    source.comments().forEach(comments::read);
    if (!comments.open.isEmpty()) {
      throw comments.fault(
          comments.open.getFirst().first(),
          "This mutate-ignore-start is never closed. Add 'mutate-ignore-end' after its last line.");
    }
    comments.spans.sort(Comparator.comparingInt(span -> span.last() - span.first()));
    return comments.spans;
  }

  private void read(Comment comment) {
    String bare = DELIMITERS.matcher(comment.text()).replaceAll(" ");
    String text = SPACE.matcher(bare).replaceAll(" ").strip();
    Matcher marker = MARKER.matcher(text);
    if (!marker.lookingAt()) {
      return;
    }
    Matcher form = FORM.matcher(text.substring(marker.end()));
    if (!form.matches()) {
      throw fault(
          comment.line(),
          "Cannot read this mutate-ignore comment. Write %s or 'mutate-ignore(boundary, math): why'. The marker may end in -next-line, -start or -end."
              .formatted(EXAMPLE));
    }
    String kind = requireNonNullElse(form.group("kind"), "").toLowerCase(Locale.ROOT);
    if (kind.equals("end")) {
      close(comment);
      return;
    }
    String reason = requireNonNullElse(form.group("reason"), "").strip();
    if (reason.isEmpty()) {
      throw fault(
          comment.line(),
          "This mutate-ignore comment has no reason. Give one after a colon: " + EXAMPLE + ".");
    }
    Span here =
        new Span(
            comment.line(),
            comment.line(),
            operators(form.group("operators"), comment),
            new Ignore(IgnoreRule.COMMENT, reason));
    if (kind.equals("start")) {
      open.push(here);
    } else if (kind.isEmpty() && followsCode(comment)) {
      spans.add(here);
    } else {
      spans.add(next(comment, here, /* isOneLine= */ !kind.isEmpty()));
    }
  }

  private Set<Operator> operators(@Nullable String list, Comment comment) {
    if (list == null) {
      return Set.of();
    }
    if (list.replace(',', ' ').isBlank()) {
      throw fault(
          comment.line(),
          "The parentheses of this mutate-ignore comment name no operator. Drop them to ignore all.");
    }
    try {
      return Operator.parse(list.replace(' ', ','));
    } catch (BadInputException unknown) {
      throw fault(comment.line(), String.valueOf(unknown.getMessage()));
    }
  }

  private boolean followsCode(Comment comment) {
    return comment.next() > 0 && tokens.get(comment.next() - 1).lastLine() == comment.line();
  }

  private Span next(Comment comment, Span here, boolean isOneLine) {
    int first = comment.next();
    if (isOneLine ? first == tokens.size() : !statements.startsAt(first)) {
      throw fault(
          comment.line(),
          "No code follows this mutate-ignore comment. Put it before the code, or beside it.");
    }
    int line = tokens.get(first).line();
    return here.over(line, isOneLine ? line : tokens.get(statements.end(first)).lastLine());
  }

  private void close(Comment comment) {
    if (open.isEmpty()) {
      throw fault(
          comment.line(),
          "This mutate-ignore-end closes nothing. Add 'mutate-ignore-start: why' before its first line.");
    }
    Span start = open.pop();
    spans.add(start.over(start.first(), comment.line()));
  }

  private BadInputException fault(int line, String problem) {
    return new BadInputException(where + ":" + line + ": " + problem);
  }
}
