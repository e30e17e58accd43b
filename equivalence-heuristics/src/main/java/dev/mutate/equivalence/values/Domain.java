package dev.mutate.equivalence.values;

import org.objectweb.asm.Type;

/**
 * The values that a term can have whatever the path. A reference counts as a number, 0 for {@code
 * null} and positive otherwise, so that one kind of fact serves for ranges, nullness and identity.
 */
public record Domain(Kind kind, Range range) {
  /** The JVM's kinds of value, with strings apart from other references. */
  public enum Kind {
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    REFERENCE,
    /** No value of the program's: an effect, a moment or a label. */
    NONE
  }

  public static final Domain BOOLEAN = ints(0, 1);
  public static final Domain INT = ints(Integer.MIN_VALUE, Integer.MAX_VALUE);
  public static final Domain SIZE = ints(0, Integer.MAX_VALUE);
  public static final Domain LONG = new Domain(Kind.LONG, Range.ALL);
  public static final Domain FLOAT = new Domain(Kind.FLOAT, Range.ALL);
  public static final Domain DOUBLE = new Domain(Kind.DOUBLE, Range.ALL);
  public static final Domain REFERENCE = new Domain(Kind.REFERENCE, Range.from(0));
  public static final Domain STRING = new Domain(Kind.STRING, Range.from(0));
  public static final Domain OBJECT = REFERENCE.withoutNull();
  public static final Domain NONE = new Domain(Kind.NONE, Range.ALL);

  public static Domain ints(long low, long high) {
    return new Domain(Kind.INT, new Range(low, high));
  }

  public static Domain of(Type type) {
    return switch (type.getSort()) {
      case Type.VOID -> NONE;
      case Type.BOOLEAN -> BOOLEAN;
      case Type.BYTE -> ints(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case Type.CHAR -> ints(Character.MIN_VALUE, Character.MAX_VALUE);
      case Type.SHORT -> ints(Short.MIN_VALUE, Short.MAX_VALUE);
      case Type.INT -> INT;
      case Type.LONG -> LONG;
      case Type.FLOAT -> FLOAT;
      case Type.DOUBLE -> DOUBLE;
      default -> type.getInternalName().equals("java/lang/String") ? STRING : REFERENCE;
    };
  }

  /** All that a variable can hold which holds one of these. */
  public Domain widened() {
    return switch (kind) {
      case INT -> INT;
      case LONG -> LONG;
      case STRING, REFERENCE -> REFERENCE;
      default -> this;
    };
  }

  public Domain withoutNull() {
    return new Domain(kind, Range.from(1));
  }

  public boolean isReference() {
    return kind == Kind.STRING || kind == Kind.REFERENCE;
  }

  public boolean isWhole() {
    return kind == Kind.INT || kind == Kind.LONG;
  }

  public boolean isFloating() {
    return kind == Kind.FLOAT || kind == Kind.DOUBLE;
  }
}
