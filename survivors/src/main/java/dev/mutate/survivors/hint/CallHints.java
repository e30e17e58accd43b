package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Hint;
import dev.mutate.survivors.watch.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The hints for survivors that drop a call, or all that a method does. */
record CallHints(Evidence evidence, MethodCode code, Placed placed, Usages usages) {
  private static final int MOST_EFFECTS = 3;

  Draft call() {
    MethodInsnNode call = (MethodInsnNode) code.body().at(placed.at());
    List<Sighting> seen = evidence.at(placed.at());
    Witnesses witnesses = evidence.visitors(placed.at());
    int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    String arguments =
        Evidence.example(seen)
            .map(each -> each.values().subList(receivers, each.values().size()))
            .filter(
                values ->
                    IntStream.range(0, values.size())
                        .anyMatch(index -> !isConstant(receivers + index)))
            .map(values -> ", with " + Words.all(values.stream().map(Words::code).toList()) + ",")
            .orElse("");
    Optional<String> blank = blank(call, seen, receivers);
    return new Draft(
        Hint.Kind.UNCHECKED_CALL,
        "In %s, %s is called%s and nothing checks its effect. %s%s"
            .formatted(
                witnesses.text(),
                code.text(placed.at()),
                arguments.isEmpty() ? "," : arguments,
                blank.orElse(""),
                check(call)),
        witnesses,
        code.blockCause(placed.at()),
        Draft.RAISED);
  }

  private boolean isConstant(int operand) {
    int maker = code.operands().maker(placed.at(), operand);
    return maker >= 0
        && (code.body().opcode(maker) <= Opcodes.LDC
            || (code.body().at(maker) instanceof FieldInsnNode field
                && field.desc.equals("L" + field.owner + ";")
                && field.getOpcode() == Opcodes.GETSTATIC));
  }

  /** An operand that is always null, zero, false or empty may leave the call nothing to do. */
  private Optional<String> blank(MethodInsnNode call, List<Sighting> seen, int receivers) {
    int count = receivers + Type.getArgumentCount(call.desc);
    return IntStream.range(count > receivers ? receivers : 0, count)
        .filter(operand -> !isConstant(operand) && !seen.isEmpty() && evidence.isWhole())
        .filter(
            operand ->
                Stream.of("n", "0")
                    .anyMatch(
                        shape ->
                            seen.stream()
                                .allMatch(each -> each.shape().startsWith(shape, operand))))
        .mapToObj(
            operand ->
                "%s is always %s, so use another value too. "
                    .formatted(
                        code.operand(placed.at(), count - 1 - operand, "Its argument"),
                        Words.code(seen.get(0).values().get(operand))))
        .findFirst();
  }

  private String check(MethodInsnNode call) {
    if (call.owner.equals("java/util/Objects") && call.name.equals("requireNonNull")) {
      return "Pass null, and expect a `NullPointerException` with this call's message, before anything else happens.";
    }
    Optional<String> effects = usages.callee(call).flatMap(this::effects);
    if (effects.isPresent()) {
      return effects.get();
    }
    String outcome = Words.outcome(code.routine());
    return receiver(placed.at())
        .map(name -> "Assert on %s, which should show the change to %s.".formatted(outcome, name))
        .orElseGet(
            () ->
                "Find what %s changes or rejects, and assert on that after a call of %s."
                    .formatted(
                        Words.code(Words.type(call.owner) + "." + call.name + "()"),
                        Words.method(code.routine())));
  }

  /** Empty for none or {@code this}. In a chain of calls, it is the object at the start. */
  private Optional<String> receiver(int at) {
    MethodInsnNode call = (MethodInsnNode) code.body().at(at);
    if (call.getOpcode() == Opcodes.INVOKESTATIC || code.operands().isOnThis(at)) {
      return Optional.empty();
    }
    int maker = code.operands().maker(at, 0);
    return code.body().at(maker) instanceof MethodInsnNode earlier
            && earlier.desc.endsWith(")L" + earlier.owner + ";")
        ? receiver(maker)
        : Optional.of(code.operand(at, Type.getArgumentCount(call.desc), "its receiver"));
  }

  /** What a method and those that it calls are seen to do, as far as a test can check it. */
  private Optional<String> effects(Routine method) {
    List<AbstractInsnNode> own = List.of(method.method().instructions.toArray());
    List<AbstractInsnNode> all =
        Stream.concat(
                own.stream(),
                own.stream()
                    .flatMap(
                        node ->
                            node instanceof MethodInsnNode call && !call.name.equals("<init>")
                                ? usages.callee(call).stream()
                                : Stream.empty())
                    .flatMap(callee -> Stream.of(callee.method().instructions.toArray())))
            .toList();
    List<String> fields =
        all.stream()
            .filter(
                node ->
                    node.getOpcode() == Opcodes.PUTFIELD || node.getOpcode() == Opcodes.PUTSTATIC)
            .map(node -> usages.field((FieldInsnNode) node))
            .distinct()
            .limit(MOST_EFFECTS)
            .toList();
    List<String> thrown =
        all.stream()
            .filter(node -> node.getOpcode() == Opcodes.ATHROW)
            .flatMap(
                node ->
                    node.getPrevious() instanceof MethodInsnNode made && made.name.equals("<init>")
                        ? Stream.of(Words.code(Words.type(made.owner)))
                        : Stream.empty())
            .distinct()
            .limit(MOST_EFFECTS)
            .toList();
    String rejects =
        "give it input for which it throws " + String.join(" or ", thrown) + ", and expect that.";
    if (fields.isEmpty()) {
      return Optional.of(Words.capital(rejects)).filter(text -> !thrown.isEmpty());
    }
    return Optional.of(
        "Check that it sets " + Words.all(fields) + (thrown.isEmpty() ? "." : "; or " + rejects));
  }

  /** For {@code empty-body}. */
  Draft body() {
    Routine method = code.routine();
    Witnesses witnesses = evidence.visitors(placed.at());
    String constant =
        placed.variant().startsWith("an empty") ? placed.variant() : Words.code(placed.variant());
    String text =
        placed.variant().isEmpty()
            ? "can do nothing at all, and no assertion notices in %s. %s"
                .formatted(witnesses.text(), effects(method).orElse("Check what it does."))
            : "can just return %s, and no assertion notices in %s. Check its result in a case where that is something else."
                .formatted(constant, witnesses.text());
    return new Draft(
        Hint.Kind.UNCHECKED_METHOD,
        Words.capital(Words.method(method)) + " " + text,
        witnesses,
        code.cause(placed.variant()),
        Draft.HIGH);
  }
}
