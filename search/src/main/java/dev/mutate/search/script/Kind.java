package dev.mutate.search.script;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The primitive types. */
public enum Kind {
  BOOLEAN(boolean.class, Boolean.class),
  CHAR(char.class, Character.class),
  BYTE(byte.class, Byte.class),
  SHORT(short.class, Short.class),
  INT(int.class, Integer.class),
  LONG(long.class, Long.class),
  FLOAT(float.class, Float.class),
  DOUBLE(double.class, Double.class);

  private static final Map<Class<?>, Kind> BY_TYPE = new HashMap<>();

  static {
    for (Kind kind : values()) {
      BY_TYPE.put(kind.primitive, kind);
      BY_TYPE.put(kind.box, kind);
    }
  }

  private final Class<?> primitive;
  private final Class<?> box;

  Kind(Class<?> primitive, Class<?> box) {
    this.primitive = primitive;
    this.box = box;
  }

  /** Of a primitive type or its box. */
  public static Optional<Kind> of(Class<?> type) {
    return Optional.ofNullable(BY_TYPE.get(type));
  }

  public Class<?> primitive() {
    return primitive;
  }

  public Class<?> box() {
    return box;
  }

  public boolean isFractional() {
    return this == FLOAT || this == DOUBLE;
  }

  /** A box's value, converted to this kind. */
  public Value.Scalar scalar(Object boxed) {
    Number number =
        boxed instanceof Boolean flag
            ? Integer.valueOf(flag ? 1 : 0)
            : boxed instanceof Character letter ? Integer.valueOf(letter) : (Number) boxed;
    long bits =
        switch (this) {
          case BOOLEAN -> number.longValue() & 1;
          case CHAR -> (char) number.intValue();
          case BYTE -> number.byteValue();
          case SHORT -> number.shortValue();
          case INT -> number.intValue();
          case LONG -> number.longValue();
          case FLOAT -> Double.doubleToLongBits(number.floatValue());
          case DOUBLE -> Double.doubleToLongBits(number.doubleValue());
        };
    return new Value.Scalar(this, bits);
  }

  public Object boxed(long bits) {
    return switch (this) {
      case BOOLEAN -> (Object) (bits != 0);
      case CHAR -> (char) bits;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case INT -> (int) bits;
      case LONG -> bits;
      case FLOAT -> (float) Double.longBitsToDouble(bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
    };
  }
}
