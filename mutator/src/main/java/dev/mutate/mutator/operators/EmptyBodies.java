package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code empty-body}. The method does nothing, and returns what {@code return-constant} would. */
record EmptyBodies(Body body, Effects effects, Exits exits, Assignments assignments) {

  List<Change> at(int at) {
    if (at != start() || mustRun()) {
      return List.of();
    }
    if (exits.constants().isEmpty()) {
      IntPredicate returns = from -> body.opcode(body.pastGotos(from)) == Opcodes.RETURN;
      return isNew(returns, 0) ? List.of(change("", "body removed", List.of())) : List.of();
    }
    return exits.constants().stream()
        .filter(
            constant ->
                isNew(
                    from -> exits.returnsValue(exits.reachedWith(constant, from)),
                    otherReturns(constant)))
        .map(
            constant ->
                change(
                    constant.text(), "body removed, returning " + constant.text(), constant.code()))
        .toList();
  }

  /** The first statement that is no {@code assert}, since those hold no mutants. */
  private int start() {
    boolean asserts = Code.usesAssertionFlag(body.at(0)) && Code.isCondition(body.at(1));
    int at = asserts ? body.target(1) : 0;
    while (asserts
        && Code.alike(body.at(at), body.at(0))
        && Code.isCondition(body.at(at + 1))
        && body.target(at + 1) > at) {
      at = body.target(at + 1);
    }
    return at;
  }

  /** A constructor must call another, and a final field must be assigned. */
  private boolean mustRun() {
    return body.method().name.equals("<init>")
        || IntStream.range(0, body.size()).anyMatch(assignments::setsFinalField);
  }

  /**
   * Whether neither the original nor a smaller mutant is already this program.
   *
   * @param endsAlike whether the code from an instruction on is what the new body would be
   * @param otherReturns how many of the method's returns may give another value
   */
  private boolean isNew(IntPredicate endsAlike, long otherReturns) {
    int first = start();
    while (isLocal(first) && body.opcode(first) != Opcodes.GOTO) {
      first++;
    }
    if (Code.isCondition(body.at(first))
        && (endsAlike.test(first + 1) || endsAlike.test(body.target(first)))) {
      return false;
    }
    int[] acts = IntStream.range(start(), body.size()).filter(this::acts).limit(2).toArray();
    return acts.length + otherReturns > 1
        || (acts.length == 1 && effects.afterRemovable(acts[0]) < 0);
  }

  private long otherReturns(Constant constant) {
    Returns returns = new Returns(body);
    return IntStream.range(0, body.size())
        .filter(at -> exits.returnsValue(at) && !returns.isPushedBefore(at, constant))
        .count();
  }

  /** Whether a caller could notice an instruction, other than by the result. A loop may not end. */
  private boolean acts(int at) {
    List<LabelNode> targets = Code.targets(body.at(at));
    return targets.isEmpty()
        ? !isLocal(at) && !exits.returnsValue(at) && body.opcode(at) != Opcodes.RETURN
        : targets.stream().anyMatch(label -> body.index(label) <= at);
  }

  private boolean isLocal(int at) {
    return effects.isPure(at) || body.slot(at) >= 0 || checksParameter(at);
  }

  /** Kotlin checks the parameters of an empty body too. */
  private boolean checksParameter(int at) {
    return body.at(at) instanceof MethodInsnNode call
        && call.owner.equals("kotlin/jvm/internal/Intrinsics")
        && call.name.contains("Parameter");
  }

  private Change change(String variant, String description, List<AbstractInsnNode> value) {
    return new Change(
        Operator.EMPTY_BODY, variant, description, start(), () -> List.of(edit(value)));
  }

  private Edit edit(List<AbstractInsnNode> value) {
    // Frames name an unfinished object by the place of its `new`, so that one has to stay.
    int at = 0;
    while (body.opcode(at) == Opcodes.NEW) {
      at++;
    }
    InsnList code = new InsnList();
    value.forEach(instruction -> code.add(instruction.clone(Map.of())));
    code.add(new InsnNode(Type.getReturnType(body.method().desc).getOpcode(Opcodes.IRETURN)));
    if (!Code.endsFlow(body.at(at))) {
      // The JVM verifies dead code too, and wants a frame at its start.
      body.addLabel(at + 1);
    }
    return new Edit(at, code, Infection.always());
  }
}
