package dev.mutate.search.script;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An argument or a result that can be written down. */
public sealed interface Value {
  /** The values inside it. */
  default List<Value> parts() {
    return List.of();
  }

  /** The same with other values inside. */
  default Value withParts(List<Value> parts) {
    return this;
  }

  /** It and all that it holds, at any depth. */
  default Stream<Value> flattened() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Value::flattened));
  }

  /** With each value changed, from the inside out. */
  default Value map(UnaryOperator<Value> change) {
    return change.apply(
        parts().isEmpty()
            ? this
            : withParts(parts().stream().map(part -> part.map(change)).toList()));
  }

  /** No object. */
  record Null() implements Value {
    public static final Value VALUE = new Null();
  }

  /** Something that a test passed and that cannot be written down, such as a mock. */
  record Hole() implements Value {}

  /** A primitive or its box. The bits of a float are those of its double. */
  record Scalar(Kind kind, long bits) implements Value {
    public double number() {
      return kind.isFractional() ? Double.longBitsToDouble(bits) : (double) bits;
    }
  }

  /** A string. */
  record Text(String text) implements Value {}

  /** A static field or an enum's constant. */
  record Constant(String owner, String name) implements Value {}

  /** Such as {@code String.class}. */
  record ClassLiteral(String name) implements Value {}

  /** What an earlier step gave. */
  record Ref(int step) implements Value {}

  /** An immutable value of the JDK's, by the call that makes it. */
  record Made(String member, List<Value> parts) implements Value {
    @Override
    public Value withParts(List<Value> parts) {
      return new Made(member, parts);
    }
  }

  /** A lambda that ignores its arguments, and returns its one part. */
  record Lambda(String type, List<Value> parts) implements Value {
    @Override
    public Value withParts(List<Value> parts) {
      return new Lambda(type, parts);
    }
  }

  /**
   * An array or a collection.
   *
   * @param component for an array, the name of its elements' class; else empty
   * @param parts for a map, keys and values in turn
   */
  record Items(Shape shape, String component, List<Value> parts) implements Value {
    @Override
    public Value withParts(List<Value> parts) {
      return new Items(shape, component, parts);
    }
  }

  /** The kinds of {@link Items}. */
  enum Shape {
    ARRAY,
    /** As from {@code Arrays.asList}. */
    FIXED_LIST,
    LIST,
    SET,
    MAP,
    PROPERTIES;

    /** How many parts make one entry. */
    public int stride() {
      return this == MAP || this == PROPERTIES ? 2 : 1;
    }
  }
}
