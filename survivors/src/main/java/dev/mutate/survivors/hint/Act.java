package dev.mutate.survivors.hint;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The first thing of note that happens on one way out of a condition, and not on the other.
 *
 * @param text such as {@code calls `save()`}
 */
record Act(int at, String text, boolean isCall) {
  static Optional<Act> on(MethodCode code, int jump, int way) {
    Body body = code.body();
    FlowGraph graph = code.graph();
    int block = body.pastGotos(way);
    int other = body.pastGotos(way == jump + 1 ? body.target(jump) : jump + 1);
    if (Paths.leads(graph, other, block)) {
      return Optional.empty();
    }
    int last = graph.end(block) - 1;
    if (body.opcode(last) == Opcodes.ATHROW) {
      return Optional.of(new Act(last, "throws" + thrown(code, last), false));
    }
    if (leavesLoop(graph, jump, block, other)) {
      return Optional.of(new Act(jump, "leaves the loop", false));
    }
    Optional<Act> first =
        IntStream.rangeClosed(block, last)
            .mapToObj(at -> at(code, at))
            .flatMap(Optional::stream)
            .findFirst();
    return leavesLoop(graph, jump, other, block)
        ? first
            .filter(Act::isCall)
            .or(() -> Optional.of(new Act(jump, "goes on with the loop", false)))
        : first.or(() -> arm(code, last));
  }

  private static boolean leavesLoop(FlowGraph graph, int jump, int way, int other) {
    return graph
        .innermostLoop(jump)
        .filter(loop -> loop.contains(other) && !loop.contains(way))
        .isPresent();
  }

  /** An arm of {@code c ? a : b}, or the true or false that a condition gives. */
  private static Optional<Act> arm(MethodCode code, int last) {
    Body body = code.body();
    int maker = body.opcode(last) == Opcodes.GOTO ? last - 1 : last;
    int user = code.operands().use(maker).at();
    if (user <= last) {
      return Optional.empty();
    }
    String value = code.value(maker, user);
    return Optional.of(
        new Act(
            maker,
            written(body, user)
                    .map(name -> "sets " + Words.code(name) + " to ")
                    .orElse(Code.endsFlow(body.at(user)) ? "returns " : "takes ")
                + value,
            false));
  }

  private static String thrown(MethodCode code, int at) {
    return code.body().at(code.operands().maker(at, 0)) instanceof TypeInsnNode made
        ? " " + Words.code(Words.type(made.desc))
        : "";
  }

  private static Optional<Act> at(MethodCode code, int at) {
    Body body = code.body();
    int opcode = body.opcode(at);
    if (body.at(at) instanceof MethodInsnNode call
        && !call.name.equals("<init>")
        && (call.desc.endsWith(")V") || body.opcode(at + 1) == Opcodes.POP)) {
      return Optional.of(new Act(at, "calls " + code.text(at), true));
    }
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      int maker = code.operands().maker(at, 0);
      return Optional.of(
          new Act(at, maker < 0 ? "returns" : "returns " + code.value(maker, at), false));
    }
    if (opcode >= Opcodes.IASTORE
        && opcode <= Opcodes.SASTORE
        && !code.operands().fillsNewArray(at)) {
      return Optional.of(new Act(at, "writes to " + code.operand(at, 2, "an array"), false));
    }
    return written(body, at).map(name -> new Act(at, "sets " + Words.code(name), false));
  }

  /**
   * The field or the named local that an instruction writes. A local's scope may start after it.
   */
  static Optional<String> written(Body body, int at) {
    if (body.opcode(at) == Opcodes.PUTFIELD || body.opcode(at) == Opcodes.PUTSTATIC) {
      return Optional.of(((FieldInsnNode) body.at(at)).name);
    }
    return Code.isStore(body.at(at)) || body.opcode(at) == Opcodes.IINC
        ? body.variable(body.slot(at), at + 1).or(() -> body.variable(at)).map(local -> local.name)
        : Optional.empty();
  }
}
