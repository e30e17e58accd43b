package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Operands;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The constants that a compiler pushes for source which shows none. */
record ImpliedConstants(Body body, Operands operands, IntTypes types, Exits exits) {

  boolean has(int at) {
    Operands.Use use = operands.use(at);
    return use.at() < 0
        || shapesArray(at, use)
        || isTruthValue(at, use)
        || isComplement(at)
        || isStep(at)
        || namesEnumConstant(use)
        || startsHiddenLocal(at)
        || setsInlinedLocal(at);
  }

  /** In {@code final int n = 3;} the local is set, but each read of it is compiled to a 3. */
  private boolean setsInlinedLocal(int at) {
    if (!Code.isStore(body.at(at + 1)) || body.isJoin(at + 1)) {
      return false;
    }
    int slot = body.slot(at + 1);
    Optional<LocalVariableNode> local = body.variable(slot, at + 2);
    int start = local.map(each -> body.index(each.start)).orElse(0);
    int end = local.map(each -> body.index(each.end)).orElse(body.size());
    return IntStream.range(start, end).noneMatch(use -> use != at + 1 && body.slot(use) == slot);
  }

  /** An initializer's size and indices. A size of 0 is also what no variable arguments give. */
  private boolean shapesArray(int at, Operands.Use use) {
    if (operands.makesArray(use.at())) {
      return Literal.is(body.at(at), 0) || operands.fillsNewArray(operands.use(use.at()).at());
    }
    return use.operand() == 1 && operands.fillsNewArray(use.at());
  }

  /** The value of {@code a < b} is made as {@code a < b ? 1 : 0} is. */
  private boolean isTruthValue(int at, Operands.Use use) {
    int one = body.opcode(at) == Opcodes.ICONST_1 ? at : at - 2;
    return body.matches(one, Opcodes.ICONST_1, Opcodes.GOTO, Opcodes.ICONST_0)
        && body.pastGotos(one + 1) == body.pastGotos(one + 3)
        && body.jumpsTo(one + 2).stream().allMatch(jump -> body.at(jump) instanceof JumpInsnNode)
        && !types.wanted(use).isNumber();
  }

  /** {@code ~x} is {@code x ^ -1}. */
  private boolean isComplement(int at) {
    return Literal.is(body.at(at), -1)
        && (body.opcode(at + 1) == Opcodes.IXOR || body.opcode(at + 1) == Opcodes.LXOR);
  }

  /** The 1 of {@code ++} and {@code --} on anything but an int local. */
  private boolean isStep(int at) {
    if (!Literal.is(body.at(at), 1)
        || body.opcode(at + 1) < Opcodes.IADD
        || body.opcode(at + 1) > Opcodes.DSUB) {
      return false;
    }
    int read = operands.maker(at + 1, 0);
    int write = operands.use(at + 1).at();
    if (body.opcode(write) >= Opcodes.I2B && body.opcode(write) <= Opcodes.I2S) {
      write = operands.use(write).at();
    }
    if (body.opcode(read) == Opcodes.GETFIELD || body.opcode(read) == Opcodes.GETSTATIC) {
      return body.opcode(write) == body.opcode(read) + 1
          && ((FieldInsnNode) body.at(read)).name.equals(((FieldInsnNode) body.at(write)).name)
          && (body.opcode(read) == Opcodes.GETSTATIC || body.opcode(read - 1) == Opcodes.DUP);
    }
    if (body.opcode(read) >= Opcodes.IALOAD && body.opcode(read) <= Opcodes.SALOAD) {
      return body.opcode(read - 1) == Opcodes.DUP2;
    }
    return Code.isStore(body.at(write)) && body.slot(write) == body.slot(read);
  }

  /** An enum's constructor gets the name and the ordinal before the source's arguments. */
  private boolean namesEnumConstant(Operands.Use use) {
    String owner = body.owner().name;
    return "java/lang/Enum".equals(body.owner().superName)
        && use.operand() <= 2
        && body.at(use.at()) instanceof MethodInsnNode call
        && call.name.equals("<init>")
        && call.desc.startsWith("(Ljava/lang/String;I")
        && operands.use(operands.maker(use.at(), 0)).at() == use.at()
        && (call.owner.equals(owner) || call.owner.startsWith(owner + "$"))
        && body.at(use.at() + 1) instanceof FieldInsnNode field
        && field.desc.equals("L" + owner + ";");
  }

  /** The index of a for-each loop, or the case number of a string or pattern switch. */
  private boolean startsHiddenLocal(int at) {
    if (body.opcode(at + 1) != Opcodes.ISTORE || exits.has(at + 1)) {
      return false;
    }
    if (types.knowsVariables()) {
      return types.variable(at + 1).filter(local -> !local.name.contains("$")).isEmpty();
    }
    return !body.startsLine(at)
        && (body.matches(at - 2, Opcodes.ARRAYLENGTH, Opcodes.ISTORE, Opcodes.ICONST_0)
            || (body.opcode(at) == Opcodes.ICONST_M1 && body.calls(at + 3, "hashCode")));
  }
}
