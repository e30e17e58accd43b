package dev.mutate.survivors.hint;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.objectweb.asm.Opcodes;

/** Works out what an operator gives for two values that were seen. */
final class Calculation {
  private Calculation() {}

  /**
   * The result as Java prints it; empty for a division of whole numbers by zero.
   *
   * @param opcode the original instruction, which gives the type
   */
  static Optional<String> of(int opcode, String operator, List<String> values) {
    int type = opcode >= Opcodes.ISHL ? (opcode - Opcodes.ISHL) % 2 : (opcode - Opcodes.IADD) % 4;
    if (type >= 2) {
      ToDoubleFunction<String> parser = type == 2 ? Float::parseFloat : Double::parseDouble;
      double result =
          floating(
              parser.applyAsDouble(values.get(0)), operator, parser.applyAsDouble(values.get(1)));
      return Optional.of(type == 2 ? Float.toString((float) result) : Double.toString(result));
    }
    long a = Long.parseLong(values.get(0));
    long b = Long.parseLong(values.get(1));
    if (b == 0 && "/%".contains(operator)) {
      return Optional.empty();
    }
    if (type == 1) {
      return Optional.of(Long.toString(whole(a, operator, b)));
    }
    long left = operator.equals(">>>") ? Integer.toUnsignedLong((int) a) : a;
    return Optional.of(
        Integer.toString(
            (int) whole(left, operator, operator.length() > 1 ? b & (Integer.SIZE - 1) : b)));
  }

  private static long whole(long a, String operator, long b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      case "<<" -> a << b;
      case ">>" -> a >> b;
      case ">>>" -> a >>> b;
      case "&" -> a & b;
      case "|" -> a | b;
      default -> a ^ b;
    };
  }

  private static double floating(double a, String operator, double b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      default -> a % b;
    };
  }
}
