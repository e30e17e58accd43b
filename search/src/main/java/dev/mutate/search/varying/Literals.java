package dev.mutate.search.varying;

import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws and changes numbers and strings, with an eye on those that the code and the script name.
 *
 * @param script the one that they are for
 */
record Literals(Dice dice, Aim aim, Script script) {
  private static final int LONGEST = 300;
  private static final int USUAL_LENGTH = 7;

  Value.Scalar scalar(Kind kind) {
    if (kind == Kind.BOOLEAN) {
      return kind.scalar(dice.oneIn(2));
    }
    if (kind == Kind.CHAR || (kind == Kind.BYTE && dice.oneIn(2))) {
      return kind.scalar(letter());
    }
    return kind.scalar(dice.oneIn(3) ? nearby(dice.number(kind)) : dice.number(kind));
  }

  /** Beside a number of the code's or the script's, or the length of one of its strings. */
  private Number nearby(Number otherwise) {
    List<Double> numbers =
        dice.oneIn(2) ? aim.numbers() : script.values().flatMap(Literals::size).toList();
    return numbers.isEmpty()
        ? otherwise
        : (Number) (dice.pickEarly(numbers) + (dice.oneIn(2) ? 0 : dice.below(3) - 1));
  }

  private static Stream<Double> size(Value value) {
    if (value instanceof Value.Text text) {
      return Stream.of((double) text.text().length());
    }
    if (value instanceof Value.Scalar scalar) {
      return scalar.kind() == Kind.BOOLEAN ? Stream.empty() : Stream.of(scalar.number());
    }
    return value instanceof Value.Items ? Stream.of((double) value.parts().size()) : Stream.empty();
  }

  Value.Scalar changed(Value.Scalar old) {
    Kind kind = old.kind();
    if (kind == Kind.BOOLEAN) {
      return kind.scalar(old.bits() == 0);
    }
    if (dice.oneIn(3)) {
      return scalar(kind);
    }
    double step = dice.oneIn(2) ? guidedStep() : dice.below(7) - 3;
    return kind.scalar(
        kind.isFractional() ? (Number) (old.number() + step) : (Number) (old.bits() + (long) step));
  }

  /** The operand may grow or fall with this value, and may do so twice as fast. */
  private double guidedStep() {
    double step =
        aim.difference() == 0 || !Double.isFinite(aim.difference()) ? 1 : aim.difference();
    step =
        dice.oneIn(4)
            ? step / (2 + dice.below(3))
            : dice.oneIn(4) ? step + Math.signum(step) : step;
    return dice.oneIn(2) ? step : -step;
  }

  String text() {
    return switch (dice.below(6)) {
      case 0 -> word();
      case 1 -> word() + neighbour();
      case 2 -> neighbour();
      default -> dice.text(dice.below(USUAL_LENGTH));
    };
  }

  String changed(String old) {
    int at = dice.oneIn(3) ? dice.below(2) * old.length() : dice.below(old.length() + 1);
    String before = old.substring(0, at);
    String after = old.substring(at);
    String rest = after.substring(Math.min(after.length(), 1));
    String changed =
        switch (dice.below(11)) {
          case 0, 1 -> before + letter() + after;
          case 2 -> before + letter() + rest;
          case 3 -> before + rest;
          case 4 -> before + word() + after;
          case 5 -> before + neighbour() + (dice.oneIn(2) ? after : "");
          case 6 -> dice.oneIn(2) ? before : after;
          case 7 -> dice.oneIn(2) ? after + before : before + before + after;
          case 8 -> resized(old, old.length() + (int) guidedStep());
          default -> text();
        };
    return changed.length() > Math.max(LONGEST, old.length()) ? old : changed;
  }

  private String resized(String old, int length) {
    int wanted = Math.max(0, Math.min(LONGEST, length));
    return wanted <= old.length()
        ? old.substring(0, wanted)
        : old + "a".repeat(wanted - old.length());
  }

  /** How many items to add or drop. */
  int guidedCount() {
    return (int) Math.max(-LONGEST, Math.min(LONGEST / 10.0, guidedStep()));
  }

  private char letter() {
    String from = dice.oneIn(2) ? "" : dice.oneIn(2) ? word() : neighbour();
    return from.isEmpty() ? dice.letter() : from.charAt(dice.below(from.length()));
  }

  private String word() {
    return aim.words().isEmpty() ? dice.text(1) : dice.pickEarly(aim.words());
  }

  private String neighbour() {
    List<String> texts =
        script
            .values()
            .flatMap(
                each -> each instanceof Value.Text text ? Stream.of(text.text()) : Stream.empty())
            .toList();
    return texts.isEmpty() ? dice.text(1) : dice.pick(texts);
  }
}
