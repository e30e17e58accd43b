package dev.mutate.equivalence.values;

/** The functions whose meaning {@link Algebra} and {@link Axioms} know. */
public enum Operation {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  NEGATE,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_RIGHT_UNSIGNED,
  AND,
  OR,
  XOR,
  /** To the type of the term's domain. */
  CONVERT,
  /** -1, 0 or 1, of two whole numbers. */
  COMPARE,
  COMPARE_NAN_LOW,
  COMPARE_NAN_HIGH,
  MIN,
  MAX,
  ABS,
  IS_ZERO,
  /** Of a reference and a label for the type. */
  INSTANCE_OF,
  /** Of an array or a string. */
  LENGTH,
  /** Its first argument is the length. */
  NEW_ARRAY,
  /** Its first argument is the length. */
  NEW_STRING,
  /** Of two strings. */
  EQUALS,
  /** Whether a string starts with, ends with or contains another; a label says which. */
  HAS_PART,
  /** A search in a string, the first argument, for the second, and from the third if any. */
  INDEX_OF,
  LAST_INDEX_OF;

  boolean isCommutative() {
    return switch (this) {
      case ADD, MULTIPLY, AND, OR, XOR, MIN, MAX, EQUALS -> true;
      default -> false;
    };
  }
}
