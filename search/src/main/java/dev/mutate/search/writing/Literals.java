package dev.mutate.search.writing;

import dev.mutate.protocol.Code;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Java's literals, in ASCII, so that a project's encoding does not matter. */
final class Literals {
  private static final int PIECE = 70;

  private Literals() {}

  /** Whether Java 8 has no expression for a value. */
  static boolean needsStatements(Value value) {
    return value instanceof Value.Items items
        && items.shape().stride() > 1
        && !items.parts().isEmpty();
  }

  /**
   * A primitive.
   *
   * @param isTyped whether the place, such as an array of bytes, already says its type
   */
  static String of(Value.Scalar scalar, boolean isTyped) {
    long bits = scalar.bits();
    String box = scalar.kind().box().getSimpleName();
    return switch (scalar.kind()) {
      case BOOLEAN -> Boolean.toString(bits != 0);
      case CHAR -> "'" + escaped((char) bits, '\'') + "'";
      case BYTE, SHORT -> (isTyped ? "" : "(" + scalar.kind().primitive() + ") ") + bits;
      case INT ->
          limit(box, bits, Integer.MIN_VALUE, Integer.MAX_VALUE).orElse(Long.toString(bits));
      case LONG -> limit(box, bits, Long.MIN_VALUE, Long.MAX_VALUE).orElse(bits + "L");
      case FLOAT -> special(box, scalar.number()).orElse((float) scalar.number() + "f");
      case DOUBLE -> special(box, scalar.number()).orElse(Double.toString(scalar.number()));
    };
  }

  private static Optional<String> limit(String box, long number, long least, long most) {
    return number == least || number == most
        ? Optional.of(box + (number == least ? ".MIN_VALUE" : ".MAX_VALUE"))
        : Optional.empty();
  }

  private static Optional<String> special(String box, double number) {
    return Double.isFinite(number)
        ? Optional.empty()
        : Optional.of(
            box
                + (Double.isNaN(number)
                    ? ".NaN"
                    : number > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY"));
  }

  /** A long string comes in pieces, which end with its lines. */
  static Code of(String text) {
    List<Code> parts = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    boolean isLong =
        text.chars().map(letter -> escaped((char) letter, '"').length()).sum() > PIECE + 12;
    for (int at = 0; at < text.length(); at++) {
      piece.append(escaped(text.charAt(at), '"'));
      boolean endsLine = text.charAt(at) == '\n';
      boolean isFull = piece.length() >= (text.charAt(at) == ' ' ? PIECE - 15 : PIECE);
      if (isLong && text.length() - at > 3 && (endsLine || isFull)) {
        parts.addAll(
            List.of(
                new Code.Text("\"" + piece + "\""),
                new Code.Break(" ", true),
                new Code.Text("+ ")));
        piece.setLength(0);
      }
    }
    parts.add(new Code.Text("\"" + piece + "\""));
    return new Code.Group(parts);
  }

  private static String escaped(char letter, char quote) {
    int named = "\n\t\r\b\f\\".indexOf(letter);
    if (named >= 0 || letter == quote) {
      return "\\" + (named >= 0 ? "ntrbf\\".charAt(named) : quote);
    }
    return letter >= ' ' && letter <= '~'
        ? Character.toString(letter)
        : "\\u%04x".formatted((int) letter);
  }
}
