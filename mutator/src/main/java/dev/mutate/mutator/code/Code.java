package dev.mutate.mutator.code;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes short runs of instructions. */
public final class Code {
  private Code() {}

  public static InsnList of(AbstractInsnNode... instructions) {
    InsnList code = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      code.add(instruction);
    }
    return code;
  }

  /** Instructions that take no operand. */
  public static InsnList ops(int... opcodes) {
    return of(IntStream.of(opcodes).mapToObj(InsnNode::new).toArray(AbstractInsnNode[]::new));
  }

  public static AbstractInsnNode push(int value) {
    if (value >= -1 && value <= 5) {
      return new InsnNode(Opcodes.ICONST_0 + value);
    }
    if (value == (short) value) {
      return new IntInsnNode(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
    }
    return new LdcInsnNode(value);
  }

  public static InsnNode pop(Type type) {
    return new InsnNode(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
  }

  /** Pushes 0, {@code false} or {@code null}. */
  public static InsnNode zero(Type type) {
    return new InsnNode(
        switch (type.getSort()) {
          case Type.LONG -> Opcodes.LCONST_0;
          case Type.FLOAT -> Opcodes.FCONST_0;
          case Type.DOUBLE -> Opcodes.DCONST_0;
          case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
          default -> Opcodes.ICONST_0;
        });
  }

  /** Whether control never goes on to the next instruction. */
  public static boolean endsFlow(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == Opcodes.GOTO
        || opcode == Opcodes.ATHROW
        || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN);
  }

  public static boolean isCondition(AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO;
  }

  /** Whether it reads or sets the flag with which a compiler turns {@code assert} off. */
  public static boolean usesAssertionFlag(AbstractInsnNode instruction) {
    return instruction instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled");
  }

  public static boolean isStore(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.ISTORE && instruction.getOpcode() <= Opcodes.ASTORE;
  }

  /** Where an instruction may jump to, not counting the next instruction. */
  public static List<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(Stream.of(table.dflt), table.labels.stream()).toList();
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(Stream.of(lookup.dflt), lookup.labels.stream()).toList();
    }
    return List.of();
  }

  /** Whether two instructions are the same, leaving aside local slots and jump targets. */
  public static boolean alike(AbstractInsnNode first, AbstractInsnNode second) {
    return first.getOpcode() == second.getOpcode() && operand(first).equals(operand(second));
  }

  private static Object operand(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return List.of(call.owner, call.name, call.desc);
    }
    if (instruction instanceof FieldInsnNode field) {
      return List.of(field.owner, field.name);
    }
    if (instruction instanceof LdcInsnNode constant) {
      return constant.cst;
    }
    if (instruction instanceof IntInsnNode number) {
      return number.operand;
    }
    return instruction instanceof TypeInsnNode type ? type.desc : "";
  }
}
