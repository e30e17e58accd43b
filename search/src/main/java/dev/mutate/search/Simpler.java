package dev.mutate.search;

import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values that could stand in a value's place, and are simpler. The boldest come first. */
final class Simpler {
  /** What a string becomes if its content does not matter. */
  static final Value.Text ANY_TEXT = new Value.Text("a");

  private static final int MOST_SINGLE_CUTS = 40;

  private Simpler() {}

  static Stream<Value> than(Value value) {
    if (value instanceof Value.Scalar scalar) {
      return numbers(scalar).map(scalar.kind()::scalar);
    }
    if (value instanceof Value.Text text) {
      return texts(text.text()).map(Value.Text::new);
    }
    Stream<Value> inner =
        IntStream.range(0, value.parts().size())
            .boxed()
            .flatMap(
                at ->
                    than(value.parts().get(at))
                        .map(part -> value.withParts(with(value.parts(), at, part))));
    if (!(value instanceof Value.Items items)) {
      return inner;
    }
    Stream<Value> fixed =
        items.shape() == Value.Shape.LIST
            ? Stream.of(new Value.Items(Value.Shape.FIXED_LIST, "", items.parts()))
            : Stream.empty();
    return Stream.of(shorter(items), inner, fixed).flatMap(each -> each);
  }

  private static List<Value> with(List<Value> parts, int at, Value part) {
    List<Value> changed = new ArrayList<>(parts);
    changed.set(at, part);
    return changed;
  }

  private static Stream<Object> numbers(Value.Scalar scalar) {
    double number = scalar.number();
    long whole = scalar.bits();
    return switch (scalar.kind()) {
      case BOOLEAN -> Stream.of(false);
      case CHAR -> Stream.of('a', 'b', 'x', ' ', '0', 'A');
      case FLOAT, DOUBLE ->
          Stream.of(
              1,
              2,
              0,
              0.5,
              -1,
              Math.rint(number),
              Math.rint(number / 2),
              Math.rint(number * 10) / 10,
              Math.rint(number * 100) / 100);
      default ->
          Stream.of(
              1,
              2,
              0,
              3,
              -1,
              -whole,
              whole / 10,
              whole / 2,
              whole - whole / 4,
              whole - Long.signum(whole));
    };
  }

  private static Stream<String> texts(String text) {
    Stream<String> cut =
        cuts(text.length()).map(cutOut -> text.substring(0, cutOut[0]) + text.substring(cutOut[1]));
    Stream<String> plainer =
        text.chars()
            .distinct()
            .boxed()
            .flatMap(
                letter ->
                    "abc "
                        .chars()
                        .mapToObj(other -> text.replace((char) (int) letter, (char) other)));
    return Stream.of(Stream.of(ANY_TEXT.text(), "b", ""), cut, plainer).flatMap(each -> each);
  }

  private static Stream<Value> shorter(Value.Items items) {
    int stride = items.shape().stride();
    return cuts(items.parts().size() / stride)
        .map(
            cut -> {
              List<Value> parts = new ArrayList<>(items.parts());
              parts.subList(cut[0] * stride, cut[1] * stride).clear();
              return items.withParts(parts);
            });
  }

  /** Starts and ends: of the whole, of its halves, of its quarters, and so on. */
  private static Stream<int[]> cuts(int length) {
    return IntStream.iterate(
            length, size -> size > 0 && length / size <= MOST_SINGLE_CUTS, size -> size / 2)
        .boxed()
        .flatMap(
            size ->
                IntStream.iterate(0, start -> start < length, start -> start + size)
                    .mapToObj(start -> new int[] {start, Math.min(length, start + size)}));
  }
}
