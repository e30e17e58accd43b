package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * {@code remove-call} and {@code remove-unused-call}. Receiver and arguments are still evaluated.
 */
record Calls(Body body) {

  List<Change> at(int at) {
    if (!(body.at(at) instanceof MethodInsnNode call) || call.name.equals("<init>")) {
      return List.of();
    }
    Type result = Type.getReturnType(call.desc);
    boolean isVoid = result.getSort() == Type.VOID;
    if (!isVoid && body.opcode(at + 1) != Code.pop(result).getOpcode()) {
      return List.of();
    }
    InsnList code = Code.ops(Opcodes.NOP);
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      code.insert(new InsnNode(Opcodes.POP));
    }
    for (Type argument : Type.getArgumentTypes(call.desc)) {
      code.insert(Code.pop(argument));
    }
    if (!isVoid) {
      code.add(Code.zero(result));
    }
    Operator operator = isVoid ? Operator.REMOVE_CALL : Operator.REMOVE_UNUSED_CALL;
    return List.of(
        Change.of(
            operator,
            "call to " + call.name + "() removed",
            new Edit(at, code, Infection.always())));
  }
}
