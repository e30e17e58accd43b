package dev.mutate.survivors.hint;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Where a value goes, found by following it through further operations. */
record Destination(MethodCode code, Usages usages) {
  private static final int MOST_HOPS = 6;

  /** Where a test can look for the value that an instruction makes. */
  String check(int maker) {
    Body body = code.body();
    String outcome = Words.outcome(code.routine());
    int at = end(maker);
    if (body.opcode(at) == Opcodes.PUTFIELD || body.opcode(at) == Opcodes.PUTSTATIC) {
      return "Check " + usages.field((FieldInsnNode) body.at(at)) + " afterwards.";
    }
    if (exception(at).isPresent()) {
      return "Assert on " + exception(at).get() + ".";
    }
    return taker(at)
        .map(
            taker ->
                "It goes into %s. Assert on %s, for input where that shows."
                    .formatted(taker, outcome))
        .orElse("Assert on " + outcome + ".");
  }

  /** What this method does with the result of a call; empty if it only makes its own from it. */
  Optional<String> ofResult(int call) {
    Body body = code.body();
    int at = end(call);
    if (!Code.isCondition(body.at(at))) {
      return exception(at).or(() -> taker(at)).map("it goes into "::concat);
    }
    Comparison comparison = Comparison.at(code, at);
    return Stream.of(at + 1, body.target(at))
        .flatMap(
            way ->
                Act.on(code, at, way).stream()
                    .filter(act -> !act.text().startsWith("returns"))
                    .map(
                        act ->
                            "where %s, it %s"
                                .formatted(comparison.is(comparison.toward(at, way)), act.text())))
        .findFirst();
  }

  private Optional<String> exception(int at) {
    if (code.body().at(at) instanceof MethodInsnNode made
        && made.name.equals("<init>")
        && made.owner.matches(".*(Exception|Error)")) {
      String type = code.operands().isOnThis(at) ? code.routine().owner().name : made.owner;
      return Optional.of("the message of the " + Words.code(Words.type(type)));
    }
    return Optional.empty();
  }

  /** The first instruction that does more than work on the value. */
  private int end(int maker) {
    int at = maker;
    for (int hops = 0; hops < MOST_HOPS; hops++) {
      int next = code.operands().use(at).at();
      if (next < 0) {
        break;
      }
      at = next;
      if (taker(at).isPresent()) {
        return at;
      }
    }
    return at == maker ? -1 : at;
  }

  private Optional<String> taker(int at) {
    Body body = code.body();
    if (body.at(at) instanceof MethodInsnNode call && !call.name.equals("valueOf")) {
      return Optional.of(
          Words.code(
              (call.name.equals("<init>") ? "new " + Words.type(call.owner) : call.name) + "()"));
    }
    return Code.isCondition(body.at(at))
        ? Optional.of("the condition" + code.atLine(at))
        : Act.written(body, at).map(Words::code);
  }
}
