package dev.mutate.agent;

import org.objectweb.asm.Opcodes;

/** Says whether two opcodes give different results for the same operands. */
public final class Operations {
  private static final byte LESS = 1;
  private static final byte EQUAL = 2;
  private static final byte GREATER = 4;

  /** When each jump is taken. The quick JIT compiler would try the cases of a switch in turn. */
  private static final byte[] TAKEN = new byte[Opcodes.GOTO + 1];

  static {
    TAKEN[Opcodes.IF_ICMPEQ] = EQUAL;
    TAKEN[Opcodes.IF_ICMPNE] = LESS | GREATER;
    TAKEN[Opcodes.IF_ICMPLT] = LESS;
    TAKEN[Opcodes.IF_ICMPLE] = LESS | EQUAL;
    TAKEN[Opcodes.IF_ICMPGT] = GREATER;
    TAKEN[Opcodes.IF_ICMPGE] = GREATER | EQUAL;
    TAKEN[Opcodes.GOTO] = LESS | EQUAL | GREATER;
  }

  private Operations() {}

  /** Ints also stand for the operands of a jump. A division by zero always counts as different. */
  public static boolean differ(int a, int b, int first, int second) {
    if (first >= Opcodes.IF_ICMPEQ) {
      return ((TAKEN[first] ^ TAKEN[second]) & (a < b ? LESS : a == b ? EQUAL : GREATER)) != 0;
    }
    return (b == 0 && (divides(first) || divides(second)))
        || apply(a, b, first) != apply(a, b, second);
  }

  public static boolean differ(long a, long b, int first, int second) {
    return (b == 0 && (divides(first) || divides(second)))
        || apply(a, b, first) != apply(a, b, second);
  }

  /** By bits, since 0.0 and -0.0 are equal but print and divide differently. */
  public static boolean differ(float a, float b, int first, int second) {
    return Float.floatToRawIntBits(apply(a, b, first))
        != Float.floatToRawIntBits(apply(a, b, second));
  }

  public static boolean differ(double a, double b, int first, int second) {
    return Double.doubleToRawLongBits(apply(a, b, first))
        != Double.doubleToRawLongBits(apply(a, b, second));
  }

  /** For the jumps that compare two references. */
  public static boolean differ(boolean areSame, int first, int second) {
    return jumps(areSame, first) != jumps(areSame, second);
  }

  private static boolean jumps(boolean areSame, int opcode) {
    return opcode == Opcodes.GOTO || opcode == (areSame ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE);
  }

  private static boolean divides(int opcode) {
    return opcode >= Opcodes.IDIV && opcode <= Opcodes.DREM;
  }

  private static int apply(int a, int b, int opcode) {
    return switch (opcode) {
      case Opcodes.IADD -> a + b;
      case Opcodes.ISUB -> a - b;
      case Opcodes.IMUL -> a * b;
      case Opcodes.IDIV -> a / b;
      case Opcodes.IREM -> a % b;
      case Opcodes.ISHL -> a << b;
      case Opcodes.ISHR -> a >> b;
      case Opcodes.IUSHR -> a >>> b;
      case Opcodes.IAND -> a & b;
      case Opcodes.IOR -> a | b;
      case Opcodes.IXOR -> a ^ b;
      default -> throw unknown(opcode);
    };
  }

  private static long apply(long a, long b, int opcode) {
    return switch (opcode) {
      case Opcodes.LADD -> a + b;
      case Opcodes.LSUB -> a - b;
      case Opcodes.LMUL -> a * b;
      case Opcodes.LDIV -> a / b;
      case Opcodes.LREM -> a % b;
      case Opcodes.LSHL -> a << b;
      case Opcodes.LSHR -> a >> b;
      case Opcodes.LUSHR -> a >>> b;
      case Opcodes.LAND -> a & b;
      case Opcodes.LOR -> a | b;
      case Opcodes.LXOR -> a ^ b;
      default -> throw unknown(opcode);
    };
  }

  private static float apply(float a, float b, int opcode) {
    return switch (opcode) {
      case Opcodes.FADD -> a + b;
      case Opcodes.FSUB -> a - b;
      case Opcodes.FMUL -> a * b;
      case Opcodes.FDIV -> a / b;
      case Opcodes.FREM -> a % b;
      case Opcodes.FCMPL, Opcodes.FCMPG -> compare(a, b, opcode == Opcodes.FCMPG);
      default -> throw unknown(opcode);
    };
  }

  private static double apply(double a, double b, int opcode) {
    return switch (opcode) {
      case Opcodes.DADD -> a + b;
      case Opcodes.DSUB -> a - b;
      case Opcodes.DMUL -> a * b;
      case Opcodes.DDIV -> a / b;
      case Opcodes.DREM -> a % b;
      case Opcodes.DCMPL, Opcodes.DCMPG -> compare(a, b, opcode == Opcodes.DCMPG);
      default -> throw unknown(opcode);
    };
  }

  private static byte compare(double a, double b, boolean nanIsGreater) {
    if (a == b) {
      return 0;
    }
    return (byte) (a > b || (nanIsGreater && !(a < b)) ? 1 : -1);
  }

  private static IllegalArgumentException unknown(int opcode) {
    return new IllegalArgumentException("No probe for opcode " + opcode);
  }
}
