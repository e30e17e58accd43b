package dev.mutate.survivors.diff;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.mutate.model.SourceEdit;
import dev.mutate.survivors.diff.syntax.JavaFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replacements in a file that do not overlap, and together make one edit. */
final class Patch {
  private record Piece(int start, int end, String text) {}

  private final JavaFile file;
  private final List<Piece> pieces = new ArrayList<>();

  Patch(JavaFile file) {
    this.file = file;
  }

  Patch replace(int start, int end, String text) {
    pieces.add(new Piece(start, end, text));
    return this;
  }

  Patch replace(Node node, String text) {
    return replace(file.start(node), file.end(node), text);
  }

  /** Replaces an expression by one of this precedence, in parentheses if its place needs them. */
  Patch replace(Expression expression, String text, int precedence) {
    return replace(
        expression, precedence < Precedence.neededAt(expression) ? "(" + text + ")" : text);
  }

  Patch wrap(Node node, String before, String after) {
    return replace(file.start(node), file.start(node), before)
        .replace(file.end(node), file.end(node), after);
  }

  /** Changes an operator, and keeps the grouping. */
  Patch swap(BinaryExpr binary, BinaryExpr.Operator operator) {
    int precedence = Precedence.of(operator);
    if (precedence < Precedence.neededAt(binary)) {
      wrap(binary, "(", ")");
    }
    if (Precedence.of(binary.getLeft()) < precedence) {
      wrap(binary.getLeft(), "(", ")");
    }
    if (Precedence.of(binary.getRight()) <= precedence) {
      wrap(binary.getRight(), "(", ")");
    }
    int start = file.tokenAfter(binary.getLeft());
    return replace(start, start + binary.getOperator().asString().length(), operator.asString());
  }

  SourceEdit toEdit() {
    pieces.sort(Comparator.comparing(Piece::start).thenComparing(Piece::end));
    String text = file.text();
    int start = pieces.get(0).start();
    int end = start;
    // With a character of either side, so that no token runs into its neighbour.
    StringBuilder edited = new StringBuilder().append(text.charAt(start - 1));
    for (Piece piece : pieces) {
      append(edited, text.substring(end, piece.start()));
      append(edited, piece.text());
      end = piece.end();
    }
    append(edited, end < text.length() ? text.substring(end, end + 1) : " ");
    return new SourceEdit(
        file.position(start), file.position(end), edited.substring(1, edited.length() - 1));
  }

  private static void append(StringBuilder text, String more) {
    if (!more.isEmpty() && fuse(text.charAt(text.length() - 1), more.charAt(0))) {
      text.append(' ');
    }
    text.append(more);
  }

  private static boolean fuse(char left, char right) {
    return (Character.isJavaIdentifierPart(left) && Character.isJavaIdentifierPart(right))
        || (left == right && "+-&|/".indexOf(left) >= 0)
        || (left == '/' && right == '*');
  }
}
