package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Operands;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which instructions do more than compute a value, and which of those one mutant can drop. */
record Effects(Body body, Operands operands, Assignments assignments) {
  private static final Pattern BOXING =
      Pattern.compile("\\([ZBCSIJFD]\\)Ljava/lang/(?!String)\\w+;");
  private static final Pattern PLAIN_ARGUMENTS =
      Pattern.compile("\\((?:[ZBCSIJFD]|Ljava/lang/String;)*+\\).*");

  /** Whether an instruction at most computes a value, and cannot throw. No branch or store is. */
  boolean isPure(int at) {
    int opcode = body.opcode(at);
    return switch (opcode) {
      case Opcodes.IDIV, Opcodes.LDIV, Opcodes.IREM, Opcodes.LREM ->
          constant(at, 1).filter(divisor -> !divisor.is(0)).isPresent();
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY ->
          constant(at, 0).filter(size -> size.whole() >= 0).isPresent();
      case Opcodes.GOTO -> body.target(at) > at;
      case Opcodes.INSTANCEOF -> true;
      case Opcodes.IINC -> false;
      case Opcodes.GETSTATIC -> !((FieldInsnNode) body.at(at)).name.contains("$");
      case Opcodes.GETFIELD -> operands.isOnThis(at) || isOuterThis(operands.maker(at, 0));
      case Opcodes.PUTFIELD, Opcodes.PUTSTATIC -> assignments.repeatsDefault(at);
      case Opcodes.INVOKESTATIC -> isBoxing((MethodInsnNode) body.at(at));
      case Opcodes.INVOKEDYNAMIC -> runsNoOtherCode((InvokeDynamicInsnNode) body.at(at));
      default ->
          opcode <= Opcodes.ALOAD
              || (opcode >= Opcodes.POP && opcode <= Opcodes.DCMPG)
              || operands.fillsNewArray(at);
    };
  }

  /** Where control goes on after a call or write that has a mutant which drops it, else -1. */
  int afterRemovable(int at) {
    if (assignments.isRemovable(at)) {
      return at + 1;
    }
    if (!(body.at(at) instanceof MethodInsnNode call) || new Calls(body).at(at).isEmpty()) {
      return -1;
    }
    if (call.desc.endsWith(")V")) {
      return at + 1;
    }
    // A compiler's null checks and writes to private fields get no mutant.
    boolean isImplicit =
        body.opcode(at - 1) == Opcodes.DUP
            || (call.name.startsWith("access$") && !call.name.endsWith("00"));
    return isImplicit ? -1 : at + 2;
  }

  private Optional<Literal> constant(int at, int operand) {
    return Literal.of(body.at(operands.maker(at, operand)));
  }

  private boolean isOuterThis(int at) {
    return body.at(at) instanceof FieldInsnNode field && field.name.startsWith("this$");
  }

  private static boolean isBoxing(MethodInsnNode call) {
    return call.name.equals("valueOf")
        && call.owner.startsWith("java/lang/")
        && BOXING.matcher(call.desc).matches();
  }

  private static boolean runsNoOtherCode(InvokeDynamicInsnNode call) {
    return switch (call.bsm.getOwner()) {
      case "java/lang/invoke/LambdaMetafactory" -> true;
      case "java/lang/invoke/StringConcatFactory" -> PLAIN_ARGUMENTS.matcher(call.desc).matches();
      default -> false;
    };
  }
}
