package dev.mutate.survivors.diff.match;

import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import dev.mutate.mutator.operators.Literal;
import dev.mutate.survivors.diff.syntax.Signs;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What one instruction does, in the terms of the source. */
public final class Instructions {
  private static final Pattern BOX =
      Pattern.compile("java/lang/(Boolean|Byte|Short|Character|Integer|Long|Float|Double|Number)");

  /** Four opcodes each from {@code iadd} on, then two each from {@code ishl} on. */
  private static final List<Operator> ARITHMETIC =
      List.of(
          Operator.PLUS, Operator.MINUS, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

  private static final List<Operator> BITS =
      List.of(
          Operator.LEFT_SHIFT,
          Operator.SIGNED_RIGHT_SHIFT,
          Operator.UNSIGNED_RIGHT_SHIFT,
          Operator.BINARY_AND,
          Operator.BINARY_OR,
          Operator.XOR);

  private Instructions() {}

  /** The number or string that an instruction pushes. */
  public static Optional<Object> constant(AbstractInsnNode instruction) {
    return Literal.of(instruction).map(Literal::value);
  }

  public static boolean comparesFloats(AbstractInsnNode instruction) {
    return isIn(instruction, Opcodes.FCMPL, Opcodes.DCMPG);
  }

  public static boolean unboxes(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && call.name.endsWith("Value")
        && BOX.matcher(call.owner).matches();
  }

  static boolean boxes(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && call.name.equals("valueOf")
        && call.desc.charAt(2) == ')'
        && BOX.matcher(call.owner).matches();
  }

  static boolean isIn(AbstractInsnNode instruction, int firstOpcode, int lastOpcode) {
    return instruction.getOpcode() >= firstOpcode && instruction.getOpcode() <= lastOpcode;
  }

  static boolean computes(AbstractInsnNode instruction, Operator operator) {
    int opcode = instruction.getOpcode();
    if (isIn(instruction, Opcodes.IADD, Opcodes.DREM)) {
      return ARITHMETIC.get((opcode - Opcodes.IADD) / 4) == operator;
    }
    return isIn(instruction, Opcodes.ISHL, Opcodes.LXOR)
        && BITS.get((opcode - Opcodes.ISHL) / 2) == operator;
  }

  /** The comparison on which a conditional jump is taken. */
  static Operator sign(AbstractInsnNode jump) {
    int first = jump.getOpcode() >= Opcodes.IFNULL ? Opcodes.IFNULL : Opcodes.IFEQ;
    return Signs.COMPARISONS.get((jump.getOpcode() - first) % Signs.COMPARISONS.size());
  }

  /** Before Java 11, a use of another class's private member is a call that does not name it. */
  static boolean isAccessor(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call && call.name.startsWith("access$");
  }

  /** Whether a class may have this simple name. A local class has a number before its name. */
  static boolean isNamed(String internalName, String simpleName) {
    int before = internalName.length() - simpleName.length() - 1;
    return internalName.endsWith(simpleName)
        && (before < 0 || "/$0123456789".indexOf(internalName.charAt(before)) >= 0);
  }
}
