package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;

/** {@code math}, {@code increment} and {@code invert-sign}. */
record Arithmetic(Body body) {
  /** Each operation has consecutive opcodes for these types; bit operations for the first two. */
  private static final List<Type> TYPES =
      List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);

  private static final List<Swap> SWAPS =
      List.of(
          new Swap(Opcodes.IADD, Opcodes.ISUB, "+ became -"),
          new Swap(Opcodes.ISUB, Opcodes.IADD, "- became +"),
          new Swap(Opcodes.IMUL, Opcodes.IDIV, "* became /"),
          new Swap(Opcodes.IDIV, Opcodes.IMUL, "/ became *"),
          new Swap(Opcodes.IREM, Opcodes.IMUL, "% became *"),
          new Swap(Opcodes.ISHL, Opcodes.ISHR, "<< became >>"),
          new Swap(Opcodes.ISHR, Opcodes.ISHL, ">> became <<"),
          new Swap(Opcodes.IUSHR, Opcodes.ISHL, ">>> became <<"),
          new Swap(Opcodes.IAND, Opcodes.IOR, "& became |"),
          new Swap(Opcodes.IOR, Opcodes.IAND, "| became &"),
          new Swap(Opcodes.IXOR, Opcodes.IAND, "^ became &"));

  private record Swap(int from, int to, String description) {
    boolean covers(int opcode) {
      return opcode >= from && opcode < from + (from >= Opcodes.ISHL ? 2 : TYPES.size());
    }
  }

  List<Change> at(int at) {
    int opcode = body.opcode(at);
    if (opcode < Opcodes.IADD || opcode > Opcodes.IINC) {
      return List.of();
    }
    if (body.at(at) instanceof IincInsnNode increment) {
      return increment.incr == 0 ? List.of() : List.of(increment(at, increment));
    }
    if (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG) {
      return List.of(invertSign(at, TYPES.get(opcode - Opcodes.INEG)));
    }
    return SWAPS.stream().filter(swap -> swap.covers(opcode)).map(swap -> math(at, swap)).toList();
  }

  private Change math(int at, Swap swap) {
    int opcode = body.opcode(at);
    int mutated = swap.to() + opcode - swap.from();
    Type left = TYPES.get(opcode - swap.from());
    Type right = opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR ? Type.INT_TYPE : left;
    Edit edit = new Edit(at, Code.ops(mutated), Infection.operation(left, right, opcode, mutated));
    // `~x` compiles to `x ^ -1`, and `x & -1` is `x`.
    boolean isComplement = swap.from() == Opcodes.IXOR && isMinusOne(body.at(at - 1));
    return Change.of(Operator.MATH, isComplement ? "~ dropped" : swap.description(), edit);
  }

  private static boolean isMinusOne(AbstractInsnNode instruction) {
    return instruction.getOpcode() == Opcodes.ICONST_M1
        || (instruction instanceof LdcInsnNode constant && constant.cst.equals(-1L));
  }

  private Change increment(int at, IincInsnNode increment) {
    int step = increment.incr;
    // The operand has 16 bits, which cannot hold the opposite of its lowest value.
    InsnList code =
        step == Short.MIN_VALUE
            ? Code.of(
                new IincInsnNode(increment.var, Short.MAX_VALUE),
                new IincInsnNode(increment.var, 1))
            : Code.of(new IincInsnNode(increment.var, -step));
    return Change.of(
        Operator.INCREMENT,
        stepText(step) + " became " + stepText(-step),
        new Edit(at, code, Infection.always()));
  }

  private static String stepText(int step) {
    String sign = step > 0 ? "+" : "-";
    return Math.abs(step) == 1 ? sign + sign : sign + "= " + Math.abs(step);
  }

  private Change invertSign(int at, Type type) {
    // A floating zero has a sign too.
    boolean isFloating = type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE;
    Infection infection = isFloating ? Infection.always() : Infection.unless(type, Code.zero(type));
    return Change.of(
        Operator.INVERT_SIGN, "unary - dropped", new Edit(at, Code.ops(Opcodes.NOP), infection));
  }
}
