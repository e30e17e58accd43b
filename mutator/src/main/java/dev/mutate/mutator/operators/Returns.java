package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Handlers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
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
    int made = madeBefore(at);
    return Constant.of(type, body.isAtLeast(Opcodes.V1_8)).stream()
        .filter(constant -> !isPushedBefore(made, constant))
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
        () -> List.of(new Edit(at, code, infection)));
  }

  /**
   * The instruction that first takes the returned value. Around {@code synchronized} the value
   * waits on the stack, and around {@code finally} in a local of the compiler's own.
   */
  int madeBefore(int exit) {
    int at = exit;
    while (body.matches(at - 2, Opcodes.ALOAD, Opcodes.MONITOREXIT)
        && !body.isJoin(at)
        && !body.isJoin(at - 1)) {
      at -= 2;
    }
    boolean isParked =
        !body.isJoin(at)
            && body.at(at - 1) instanceof VarInsnNode
            && body.variable(at - 1).isEmpty();
    return isParked ? onlyStore(at - 1).orElse(at) : at;
  }

  /** The store that a load reads, where every way to the load goes through it. */
  private OptionalInt onlyStore(int load) {
    int earliestEntry = load;
    for (int at = load; at >= 0; at--) {
      if (body.slot(at) == body.slot(load) && at < load) {
        boolean isOnly = Code.isStore(body.at(at)) && earliestEntry > at;
        return isOnly ? OptionalInt.of(at) : OptionalInt.empty();
      }
      for (int entry : entries(at)) {
        earliestEntry = Math.min(earliestEntry, entry > load ? -1 : entry);
      }
    }
    return OptionalInt.empty();
  }

  /** The jumps to an instruction, and for a handler, where its ranges start and end. */
  private List<Integer> entries(int at) {
    List<Integer> entries = new ArrayList<>(body.jumpsTo(at));
    for (Handlers.Range range : body.handlers().handledAt(at)) {
      entries.addAll(List.of(range.start(), range.end()));
    }
    return entries;
  }

  boolean isPushedBefore(int at, Constant constant) {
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
