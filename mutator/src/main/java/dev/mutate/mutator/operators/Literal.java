package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Code;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/**
 * A constant of the source.
 *
 * @param value an Integer, Long, Float, Double or String
 */
public record Literal(Object value) {
  private static final int MOST_SHOWN = 30;

  /** The constant that an instruction pushes, unless it is null or a class. */
  public static Optional<Literal> of(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof LdcInsnNode constant) {
      return Optional.of(constant.cst)
          .filter(value -> value instanceof Number || value instanceof String)
          .map(Literal::new);
    }
    if (opcode < Opcodes.ICONST_M1 || opcode > Opcodes.SIPUSH) {
      return Optional.empty();
    }
    Object value;
    if (instruction instanceof IntInsnNode number) {
      value = number.operand;
    } else if (opcode >= Opcodes.DCONST_0) {
      value = (double) (opcode - Opcodes.DCONST_0);
    } else if (opcode >= Opcodes.FCONST_0) {
      value = (float) (opcode - Opcodes.FCONST_0);
    } else if (opcode >= Opcodes.LCONST_0) {
      value = (long) (opcode - Opcodes.LCONST_0);
    } else {
      value = opcode - Opcodes.ICONST_0;
    }
    return Optional.of(new Literal(value));
  }

  /** Whether an instruction pushes this whole number, in any type. -0.0 is not 0. */
  static boolean is(AbstractInsnNode instruction, int number) {
    return of(instruction).filter(literal -> literal.is(number)).isPresent();
  }

  boolean is(int number) {
    return value instanceof Number own && Double.compare(own.doubleValue(), number) == 0;
  }

  boolean isWhole() {
    return value instanceof Integer || value instanceof Long;
  }

  long whole() {
    return ((Number) value).longValue();
  }

  /** What this may become, best first: a number's neighbours, 0 first among those of 1. */
  List<Literal> neighbours(IntType type) {
    if (value instanceof String text) {
      return List.of(new Literal(text.isEmpty() ? "x" : ""));
    }
    return (is(1) ? Stream.of(-1, 1) : Stream.of(1, -1))
        .flatMap(step -> plus(step, type).stream())
        .map(Literal::new)
        .toList();
  }

  private Optional<Object> plus(int step, IntType type) {
    if (value instanceof Integer number) {
      return type.allows(number, (long) number + step)
          ? Optional.of(number + step)
          : Optional.empty();
    }
    if (value instanceof Long number) {
      return (number + step > number) == (step > 0) ? Optional.of(number + step) : Optional.empty();
    }
    // NaN, the infinities and huge numbers do not move by one.
    if (value instanceof Float number) {
      return Optional.of(Float.compare(number + step, number) == 0 ? 0f : number + step);
    }
    double number = (Double) value;
    return Optional.of(Double.compare(number + step, number) == 0 ? 0d : number + step);
  }

  AbstractInsnNode push() {
    return value instanceof Integer number ? Code.push(number) : new LdcInsnNode(value);
  }

  /** A string as a description gives it. */
  public static String quoted(String text) {
    return new Literal(text).text(IntType.UNKNOWN);
  }

  /** As the source would have it, on one line and cut short. */
  String text(IntType type) {
    if (value instanceof String text) {
      String shown =
          text.codePoints()
              .limit(MOST_SHOWN)
              .mapToObj(c -> escape(c, '"'))
              .collect(Collectors.joining());
      return '"' + shown + (text.codePointCount(0, text.length()) > MOST_SHOWN ? "...\"" : "\"");
    }
    if (value instanceof Integer number && type == IntType.BOOLEAN) {
      return String.valueOf(number != 0);
    }
    if (value instanceof Integer number && type == IntType.CHAR && type.holds(number)) {
      return "'" + escape(number, '\'') + "'";
    }
    return value.toString();
  }

  /** A character as it is written between these quotes. */
  public static String escape(int character, char quote) {
    int named = "\b\t\n\f\r\\".indexOf(character);
    if (named >= 0 || character == quote) {
      return "\\" + (named >= 0 ? "btnfr\\".charAt(named) : quote);
    }
    return (character >= ' ' && character <= '~') || Character.isLetterOrDigit(character)
        ? Character.toString(character)
        : Character.toString(character)
            .chars()
            .mapToObj("\\u%04x"::formatted)
            .collect(Collectors.joining());
  }
}
