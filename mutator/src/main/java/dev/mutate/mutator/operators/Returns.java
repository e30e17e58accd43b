package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** {@code return-constant}. The returned expression is still evaluated; only its value goes. */
record Returns(Body body) {

  List<Change> at(int at) {
    if (body.opcode(at) < Opcodes.IRETURN || body.opcode(at) > Opcodes.ARETURN) {
      return List.of();
    }
    Type type = Type.getReturnType(body.method().desc);
    return Constant.of(type).stream()
        .filter(constant -> !isReturnedAlready(at, constant))
        .map(constant -> change(at, type, constant))
        .toList();
  }

  private Change change(int at, Type type, Constant constant) {
    InsnList code = Code.of(Code.pop(type));
    constant.code().forEach(instruction -> code.add(instruction.clone(Map.of())));
    code.add(new InsnNode(body.opcode(at)));
    // A probe must not make a call that the original does not make.
    AbstractInsnNode last = constant.code().get(constant.code().size() - 1);
    Infection infection =
        last instanceof MethodInsnNode
            ? Infection.always()
            : Infection.unless(type, last.clone(Map.of()));
    String description = "return value became " + constant.text();
    return new Change(
        Operator.RETURN_CONSTANT,
        constant.text(),
        description,
        at,
        List.of(new Edit(at, code, infection)));
  }

  private boolean isReturnedAlready(int at, Constant constant) {
    if (body.isJoin(at)
        || !(body.at(at - 1) instanceof VarInsnNode)
        || body.variable(at - 1).isPresent()) {
      return isPushedBefore(at, constant);
    }
    // Around a `finally` or `synchronized`, the compiler parks the value in a local of its own.
    int slot = body.slot(at - 1);
    boolean isParameter = slot < body.state(0).locals().size();
    return !isParameter
        && IntStream.range(0, body.size())
            .filter(
                i ->
                    body.slot(i) == slot
                        && (Code.isStore(body.at(i)) || body.opcode(i) == Opcodes.IINC))
            .allMatch(i -> Code.isStore(body.at(i)) && isPushedBefore(i, constant));
  }

  private boolean isPushedBefore(int at, Constant constant) {
    return Stream.of(constant.code(), constant.synonym())
        .anyMatch(
            code -> {
              int start = at - code.size();
              return IntStream.range(0, code.size())
                  .allMatch(
                      i ->
                          Code.alike(body.at(start + i), code.get(i))
                              && !body.isJoin(start + i + 1));
            });
  }
}
