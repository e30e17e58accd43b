package dev.mutate.survivors.diff.syntax;

import com.github.javaparser.JavaParser;
import com.github.javaparser.JavaToken;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import dev.mutate.model.SourceEdit.Position;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** A parsed source file. Places in it are offsets into its text. */
public final class JavaFile {
  private final String text;
  private final CompilationUnit unit;
  private final int[] lineStarts;
  private final Names names;

  private JavaFile(String text, CompilationUnit unit) {
    this.text = text;
    this.unit = unit;
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == '\n' || (next == '\r' && !text.startsWith("\n", at + 1))) {
        starts.add(at + 1);
      }
    }
    lineStarts = starts.build().toArray();
    names = new Names(unit);
  }

  /** Empty unless it is Java. A statement that the parser does not know only costs its method. */
  public static Optional<JavaFile> parse(String text) {
    ParserConfiguration configuration =
        new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25);
    // These attach comments and validate, which takes longer than parsing.
    configuration.getProcessors().clear();
    return new JavaParser(configuration)
        .parse(text)
        .getResult()
        .map(unit -> new JavaFile(text, unit));
  }

  public Names names() {
    return names;
  }

  /** The shortest name by which the file surely means this class. */
  public String nameFor(String qualified) {
    boolean isImported =
        unit.getImports().stream()
            .anyMatch(each -> !each.isAsterisk() && each.getNameAsString().equals(qualified));
    return isImported ? qualified.substring(qualified.lastIndexOf('.') + 1) : qualified;
  }

  public String text() {
    return text;
  }

  public String text(Node node) {
    return text.substring(start(node), end(node));
  }

  public int start(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  public int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  /** Where the next token starts, such as the operator after a left operand. */
  public int tokenAfter(Node node) {
    JavaToken token = node.getTokenRange().orElseThrow().getEnd();
    do {
      token = token.getNextToken().orElseThrow();
    } while (token.getCategory().isWhitespaceOrComment());
    return offset(token.getRange().orElseThrow().begin);
  }

  public Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line + 1, offset - lineStarts[line] + 1);
  }

  /** The text of a node on one line, without comments. */
  public String plain(Node node) {
    String written = text(node);
    if (written.chars().noneMatch(each -> each == '/' || each < ' ')) {
      return written;
    }
    StringBuilder plain = new StringBuilder();
    boolean isApart = false;
    for (JavaToken token : node.getTokenRange().orElseThrow()) {
      if (token.getCategory().isWhitespaceOrComment()) {
        isApart = true;
        continue;
      }
      String word = token.getText();
      if (isApart && !".,)".contains(word) && plain.charAt(plain.length() - 1) != '(') {
        plain.append(' ');
      }
      plain.append(word.startsWith("\"\"\"") ? word.replaceAll("\\s+", " ") : word);
      isApart = false;
    }
    return plain.toString();
  }

  private int offset(com.github.javaparser.Position position) {
    return lineStarts[position.line - 1] + position.column - 1;
  }
}
