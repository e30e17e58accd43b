package dev.mutate.mutator.operators;

import java.util.stream.Stream;

/** The source's types that the JVM holds as an int. */
enum IntType {
  BOOLEAN(0, 1),
  BYTE(Byte.MIN_VALUE, Byte.MAX_VALUE),
  CHAR(Character.MIN_VALUE, Character.MAX_VALUE),
  SHORT(Short.MIN_VALUE, Short.MAX_VALUE),
  INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
  /** Any of the others, or no int at all. */
  UNKNOWN(Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final int min;
  private final int max;

  IntType(int min, int max) {
    this.min = min;
    this.max = max;
  }

  static IntType of(String descriptor) {
    return switch (descriptor) {
      case "Z" -> BOOLEAN;
      case "B" -> BYTE;
      case "C" -> CHAR;
      case "S" -> SHORT;
      case "I" -> INT;
      default -> UNKNOWN;
    };
  }

  boolean isNumber() {
    return this != BOOLEAN && this != UNKNOWN;
  }

  IntType or(IntType other) {
    return this == UNKNOWN ? other : this;
  }

  boolean holds(long value) {
    return value >= min && value <= max;
  }

  /** Whether one value can stand for the other, whichever type this turns out to be. */
  boolean allows(long original, long changed) {
    return this == UNKNOWN
        ? Stream.of(values()).allMatch(type -> !type.holds(original) || type.holds(changed))
        : holds(changed) || (!holds(original) && INT.holds(changed));
  }
}
