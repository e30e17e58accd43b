package dev.mutate.templates.term;

import static java.util.Objects.requireNonNull;

import dev.mutate.metamorphic.Target;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Java expression with its meaning.
 *
 * @param element of a sequence; else {@code void}
 * @param binding how tightly its outermost operator binds
 */
public record Term(
    String source,
    Class<?> type,
    Class<?> element,
    int binding,
    Function<Row, @Nullable Object> meaning) {
  static final int JUNCTION = 1;
  static final int COMPARISON = 2;
  static final int SUM = 3;
  static final int PRODUCT = 4;
  static final int ATOM = 5;
  private static final List<String> OUTPUTS = List.of("first", "second", "third");

  public static List<Term> arguments(List<Target.Value> values) {
    return IntStream.range(0, values.size())
        .mapToObj(
            place ->
                like(
                    values.get(place),
                    values.get(place).expression(),
                    row -> row.arguments().get(place)))
        .toList();
  }

  /** The variable that holds the output of a law's call, counted from 0. */
  public static Term output(Target target, int call) {
    return like(target.result(), OUTPUTS.get(call), row -> row.outputs().get(call));
  }

  private static Term like(
      Target.Value value, String source, Function<Row, @Nullable Object> meaning) {
    return new Term(source, value.type(), value.elementType(), ATOM, meaning);
  }

  public static Term constant(String source, Class<?> type, @Nullable Object value) {
    return new Term(
        source, type, type == String.class ? char.class : void.class, ATOM, row -> value);
  }

  public static Term of(int number) {
    return constant(Integer.toString(number), int.class, number);
  }

  /** A call that gives this term's type, such as {@code Sequences.reversed(%s)}. */
  public Term map(String format, UnaryOperator<Object> function) {
    return new Term(
        format.formatted(argumentIn(format)), type, element, ATOM, row -> function.apply(on(row)));
  }

  /** A call that gives a primitive. */
  public Term to(Class<?> primitive, String format, Function<Object, Object> function) {
    return new Term(
        format.formatted(argumentIn(format)),
        primitive,
        void.class,
        ATOM,
        row -> function.apply(on(row)));
  }

  private String argumentIn(String format) {
    return format.contains("(%s") ? source : within(ATOM);
  }

  /** The value, which must not be null. */
  public Object on(Row row) {
    return requireNonNull(meaning.apply(row));
  }

  public double real(Row row) {
    return ((Number) on(row)).doubleValue();
  }

  /** False too where evaluating it throws. */
  public boolean isTrue(Row row) {
    try {
      return (Boolean) on(row);
    } catch (RuntimeException undefined) {
      return false;
    }
  }

  /** The source, in parentheses if it binds less tightly than its place needs. */
  String within(int needed) {
    return binding < needed ? "(" + source + ")" : source;
  }

  /** The source as a name reads: {@code in.size() > 0} is {@code size > 0}. */
  public String words() {
    return source
        .replaceAll("\\bin\\.(?!length\\b|size\\(\\)$)(\\w+)\\(\\)", "$1")
        .replace("Sequences.", "")
        .replace("Objects.", "");
  }

  /** Whether it is an {@code int} or a {@code long}. */
  public boolean isWhole() {
    return type == int.class || type == long.class;
  }

  public boolean isNumber() {
    return isWhole() || type == double.class;
  }

  public boolean isSequence() {
    return element != void.class;
  }

  public boolean hasTypeOf(Term other) {
    return type == other.type && element == other.element;
  }

  /** The statement that gives an output's variable the result of a call. */
  public String declare(String input) {
    return (type.isPrimitive() ? type.getName() : "var")
        + " "
        + source
        + " = f.apply("
        + input
        + ");";
  }
}
