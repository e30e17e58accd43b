package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * How a probe learns whether an edit would give another value than the original.
 *
 * @param arguments pushes the probe's arguments, and leaves the stack below them as it was
 * @param probe the probe's method
 * @param parameters the descriptors of those arguments
 */
public record Infection(InsnList arguments, String probe, String parameters) {

  /** Reaching the edit is taken as infection. */
  public static Infection always() {
    return new Infection(new InsnList(), "reach", "");
  }

  /** Another opcode is applied to the two operands on the stack. */
  static Infection operation(Type left, Type right, int original, int mutated) {
    InsnList copy;
    if (left.getSize() == 1) {
      copy = Code.ops(Opcodes.DUP2);
    } else if (right.getSize() == 1) {
      // No instruction copies three or four slots: a b, b a b, b a, a b a, a a b a, a a b, a b a b.
      copy =
          Code.ops(
              Opcodes.DUP_X2,
              Opcodes.POP,
              Opcodes.DUP2_X1,
              Opcodes.DUP2_X1,
              Opcodes.POP2,
              Opcodes.DUP_X2,
              Opcodes.I2L);
    } else {
      copy =
          Code.ops(
              Opcodes.DUP2_X2,
              Opcodes.POP2,
              Opcodes.DUP2_X2,
              Opcodes.DUP2_X2,
              Opcodes.POP2,
              Opcodes.DUP2_X2);
    }
    return operation(copy, left, original, mutated);
  }

  private static Infection operation(InsnList operands, Type type, int original, int mutated) {
    operands.add(Code.of(Code.push(original), Code.push(mutated)));
    return new Infection(operands, "operate", type.getDescriptor().repeat(2) + "II");
  }

  /**
   * Another jump is applied to the one or two values on the stack.
   *
   * @param mutated {@code goto} for one that is always taken, and {@code nop} for never
   */
  static Infection comparison(int original, int mutated) {
    Type object = Type.getType(Object.class);
    if (original >= Opcodes.IFNULL) {
      int withNull = original - Opcodes.IFNULL + Opcodes.IF_ACMPEQ;
      return operation(Code.ops(Opcodes.DUP, Opcodes.ACONST_NULL), object, withNull, mutated);
    }
    if (original >= Opcodes.IF_ACMPEQ) {
      return operation(object, object, original, mutated);
    }
    if (original >= Opcodes.IF_ICMPEQ) {
      return operation(Type.INT_TYPE, Type.INT_TYPE, original, mutated);
    }
    int toTwoOperands = Opcodes.IF_ICMPEQ - Opcodes.IFEQ;
    return operation(
        Code.ops(Opcodes.DUP, Opcodes.ICONST_0),
        Type.INT_TYPE,
        original + toTwoOperands,
        mutated == Opcodes.GOTO || mutated == Opcodes.NOP ? mutated : mutated + toTwoOperands);
  }

  /** The edit matters only when the int on the stack is one of these. */
  static Infection either(int first, int second) {
    InsnList arguments = Code.of(new InsnNode(Opcodes.DUP), Code.push(first), Code.push(second));
    return new Infection(arguments, "either", "III");
  }

  /** The edit matters only for this key of a switch, and for any other the probe says "off". */
  static Infection onKey(int key) {
    return new Infection(Code.of(new InsnNode(Opcodes.DUP), Code.push(key)), "select", "II");
  }

  /** The value on the stack is not written to a field of {@code this}. */
  static Infection unlessHeldBy(FieldInsnNode field) {
    return unless(
        Type.getType(field.desc),
        new VarInsnNode(Opcodes.ALOAD, 0),
        new FieldInsnNode(Opcodes.GETFIELD, field.owner, field.name, field.desc));
  }

  /** The value on the stack gives way to another of its type, which this code pushes. */
  static Infection unless(Type type, AbstractInsnNode... other) {
    String parameter =
        switch (type.getSort()) {
          case Type.LONG, Type.FLOAT, Type.DOUBLE -> type.getDescriptor();
          case Type.OBJECT, Type.ARRAY -> "Ljava/lang/Object;";
          default -> "I";
        };
    InsnList arguments = Code.ops(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
    arguments.add(Code.of(other));
    return new Infection(arguments, "replace", parameter.repeat(2));
  }
}
