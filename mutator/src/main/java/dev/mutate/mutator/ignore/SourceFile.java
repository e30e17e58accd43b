package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.mutator.ignore.Lexer.Token;
import dev.mutate.mutator.source.SourceFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The text of a source file, and what it marks as ignored.
 *
 * @param where its name in a message
 */
record SourceFile(String where, String text) {
  private static final int HEADER_CHARS = 4000;
  private static final Pattern HANDS_OFF = Pattern.compile("do not (edit|modify)|@generated\\b");
  private static final Ignore BY_HEADER =
      new Ignore(IgnoreRule.GENERATED, "the file's header says that it is generated");

  static SourceFile of(SourceFiles.Found file) {
    String text = file.source().text();
    return new SourceFile(file.where(), text.replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** A quick look, which spares most files the lexer. */
  boolean mayHaveMarks() {
    String lower = text.toLowerCase(Locale.ROOT);
    return (lower.contains("mutate") && Comments.MARKER.matcher(text).find())
        || Annotations.RULES.keySet().stream()
            .anyMatch(name -> text.contains("@" + name) || text.contains("." + name))
        || saysGenerated(lower.substring(0, Math.min(lower.length(), HEADER_CHARS)));
  }

  private static boolean saysGenerated(String lower) {
    return lower.contains("generated") && HANDS_OFF.matcher(lower).find();
  }

  List<Span> spans(Ignoring ignoring, boolean isJava) {
    Lexer source = new Lexer(text, isJava);
    Statements statements = new Statements(source);
    List<Span> spans = new ArrayList<>();
    if (ignoring.has(IgnoreRule.COMMENT)) {
      spans.addAll(Comments.read(where, source, statements));
    }
    for (int at = 0; at < source.tokens().size(); at++) {
      if (statements.text(at).equals("@") && !statements.isInParentheses(at)) {
        annotationAt(at, source.tokens(), statements).ifPresent(spans::add);
      }
    }
    if (hasGeneratedHeader(source)) {
      spans.add(Span.wholeFile(BY_HEADER));
    }
    spans.removeIf(span -> !ignoring.has(span.ignore().rule()));
    return spans;
  }

  /** For those with source retention, such as {@code javax.annotation.processing.Generated}. */
  private static Optional<Span> annotationAt(int at, List<Token> tokens, Statements statements) {
    int name = statements.endOfName(at + 1);
    return Annotations.meaning(statements.text(name), firstString(name + 1, statements))
        .map(
            ignore -> {
              int end = statements.end(at);
              boolean isOnlyType =
                  end == tokens.size() - 1
                      && tokens.subList(0, at).stream().noneMatch(token -> token.is("{"));
              return isOnlyType
                  ? Span.wholeFile(ignore)
                  : new Span(tokens.get(at).line(), tokens.get(end).lastLine(), Set.of(), ignore);
            });
  }

  private static Optional<String> firstString(int opener, Statements statements) {
    if (statements.text(opener).equals("(")) {
      for (int at = opener; statements.startsAt(at); at++) {
        String token = statements.text(at);
        if (token.length() > 1 && token.startsWith("\"")) {
          return Optional.of(token.replaceAll("^\"+|\"+$", "").strip());
        }
      }
    }
    return Optional.empty();
  }

  /** Only comments before the package count: a class's own may speak of code that it generates. */
  private static boolean hasGeneratedHeader(Lexer source) {
    String header =
        source.comments().stream()
            .filter(comment -> comment.next() == 0)
            .map(Lexer.Comment::text)
            .collect(Collectors.joining(" "));
    return saysGenerated(header.toLowerCase(Locale.ROOT));
  }
}
