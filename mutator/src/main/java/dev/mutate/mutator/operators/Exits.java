package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Where a method's result is settled, and the constants that {@code return-constant} puts there.
 */
final class Exits {
  private final Body body;
  private final BitSet exits = new BitSet();
  private final List<Constant> constants;

  Exits(Body body) {
    this.body = body;
    Type type = Type.getReturnType(body.method().desc);
    constants =
        type.getSort() == Type.VOID ? List.of() : Constant.of(type, body.isAtLeast(Opcodes.V1_8));
    Returns returns = new Returns(body);
    for (int at = 0; at < body.size(); at++) {
      if (returnsValue(at)) {
        exits.set(returns.madeBefore(at));
      }
    }
  }

  /** Empty for a void method. */
  List<Constant> constants() {
    return constants;
  }

  /** Whether the result is on the stack here: at a return, or before a {@code finally} block. */
  boolean has(int at) {
    return at >= 0 && exits.get(at);
  }

  boolean returnsValue(int at) {
    return body.opcode(at) >= Opcodes.IRETURN && body.opcode(at) <= Opcodes.ARETURN;
  }

  /** The exit to which the code from here on takes just this constant, else -1. */
  int reachedWith(Constant constant, int from) {
    for (List<AbstractInsnNode> code : List.of(constant.code(), constant.synonym())) {
      int exit = after(code, body.pastGotos(from));
      if (has(exit)) {
        return exit;
      }
    }
    return -1;
  }

  /** Whether another literal here would be the same as a {@code return-constant} mutant. */
  boolean wouldReturnConstant(int at, Literal literal) {
    return constants.stream()
        .map(Constant::synonym)
        .filter(code -> Literal.of(code.get(0)).equals(Optional.of(literal)))
        .anyMatch(
            code ->
                after(code.subList(1, code.size()), at + 1) == at + code.size()
                    && has(at + code.size())
                    && !body.isJoin(at + 1)
                    && !body.isJoin(at + code.size()));
  }

  private int after(List<AbstractInsnNode> code, int from) {
    int at = from;
    for (AbstractInsnNode instruction : code) {
      if (!Code.alike(body.at(at), instruction)) {
        return -1;
      }
      at = body.pastGotos(at + 1);
    }
    return at;
  }
}
