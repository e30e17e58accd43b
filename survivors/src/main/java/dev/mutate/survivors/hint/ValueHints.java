package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Hint;
import dev.mutate.model.Operator;
import dev.mutate.survivors.watch.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The hints for survivors that change a value. */
record ValueHints(Evidence evidence, MethodCode code, Placed placed, Usages usages) {

  /**
   * How one kind of mutant is put in words.
   *
   * @param differs whether it gives another value for what was seen
   * @param change what it does, with an example if there is one
   * @param lack what the tests do, where it never gives another value
   * @param need the case in which it does
   */
  private record Wording(
      Predicate<Sighting> differs,
      Function<Optional<Sighting>, String> change,
      String lack,
      String need) {}

  Draft math() {
    int opcode = code.body().opcode(placed.at());
    boolean isComplement = placed.before().equals(placed.after());
    String from = isComplement ? "^" : placed.before();
    String to = isComplement ? "&" : placed.after();
    List<String> sides = code.sides(placed.at(), code.excerpt(placed));
    BiFunction<String, Sighting, String> result =
        (operator, seen) ->
            Calculation.of(opcode, operator, seen.values())
                .map(Words::code)
                .orElse("a division by zero");
    Function<Sighting, String> operands =
        seen ->
            Words.all(
                IntStream.range(0, 2)
                    .filter(side -> !sides.get(side).equals(Words.code(seen.values().get(side))))
                    .mapToObj(
                        side -> sides.get(side) + " is " + Words.code(seen.values().get(side)))
                    .toList());
    String need =
        switch (from) {
          case "+", "-" -> sides.get(1) + " is not 0";
          case "&", "|" -> sides.get(0) + " is different from " + sides.get(1);
          case "^" -> sides.get(0) + " or " + sides.get(1) + " is not 0";
          default ->
              sides.get(0)
                  + " is not 0 and "
                  + sides.get(1)
                  + (from.length() > 1 ? " is not 0" : " is more than 1");
        };
    return draft(
        new Wording(
            seen -> !result.apply(from, seen).equals(result.apply(to, seen)),
            example ->
                code.text(placed.at())
                    + example
                        .map(
                            seen ->
                                " becomes %s instead of %s where %s"
                                    .formatted(
                                        result.apply(to, seen),
                                        result.apply(from, seen),
                                        operands.apply(seen)))
                        .orElse(" gets another value"),
            "%s gives the same with %s".formatted(code.text(placed.at()), Words.code(to))
                + Evidence.example(seen())
                    .map(seen -> ", as where " + operands.apply(seen))
                    .orElse(""),
            need),
        destination(),
        Draft.USUAL);
  }

  Draft increment() {
    int step = ((IincInsnNode) code.body().at(placed.at())).incr;
    String name = Words.code(code.expressions().variable(placed.at()));
    Function<Sighting, Integer> old = seen -> Integer.valueOf(seen.values().get(0));
    return always(
        example ->
            name
                + example
                    .map(
                        seen ->
                            " becomes `%d` instead of `%d`"
                                .formatted(old.apply(seen) - step, old.apply(seen) + step))
                    .orElse(" counts the other way"),
        "Assert on " + outcome() + ", for input where that shows.",
        Draft.USUAL);
  }

  Draft sign() {
    String operand = code.operand(placed.at(), 0, "the operand");
    return draft(
        new Wording(
            seen -> !seen.values().get(0).equals("0"),
            example ->
                code.text(placed.at())
                    + example
                        .map(seen -> seen.values().get(0))
                        .map(
                            value ->
                                " becomes `%s` instead of `%s`"
                                    .formatted(value, ("-" + value).replace("--", "")))
                        .orElse(" loses its sign"),
            operand + " is always 0",
            operand + " is not 0"),
        destination(),
        Draft.USUAL);
  }

  Draft literal() {
    return always(
        example ->
            "the constant becomes %s instead of %s"
                .formatted(Words.code(placed.after()), Words.code(placed.before())),
        destination(),
        Draft.LOW);
  }

  Draft result() {
    String constant = placed.variant();
    boolean isEmpty = constant.startsWith("an empty");
    String shown = isEmpty ? constant : Words.code(constant);
    String shape = Map.of("null", "n", "true", "1").getOrDefault(constant, "0");
    String method = Words.method(code.routine());
    String returned =
        code.excerpt(placed)
            .map(excerpt -> Words.code(excerpt.code()))
            .orElseGet(() -> code.operand(placed.at(), 0, "the returned value"));

    String check =
        Usages.isCallable(code.routine())
            ? "Assert on that result."
            : "Assert on what its caller makes of that.";
    boolean isFluent = returnsItsObject();
    Draft draft =
        draft(
            new Wording(
                seen -> !seen.shape().equals(shape),
                example ->
                    method
                        + " returns "
                        + shown
                        + " instead of "
                        + example.map(seen -> Words.code(seen.values().get(0))).orElse(returned),
                returned + " is always " + shown + " where it is returned",
                "it is " + Words.otherThan(constant)),
            isFluent ? "Assert that it returns the same object, for chains of calls." : check,
            isFluent ? Draft.LOW : Draft.HIGH);
    // One chain of calls tests them all.
    return isFluent ? draft.withCause(code.classCause()) : draft;
  }

  /** Whether it is {@code this}, or the one instance that a class keeps of itself. */
  private boolean returnsItsObject() {
    String owner = code.routine().owner().name;
    return code.operands().isOnThis(placed.at())
        || (code.body().at(code.operands().maker(placed.at(), 0)) instanceof MethodInsnNode call
            && usages.callee(call).filter(ValueHints::returnsThis).isPresent())
        || (code.body().at(code.operands().maker(placed.at(), 0)) instanceof FieldInsnNode field
            && field.getOpcode() == Opcodes.GETSTATIC
            && field.desc.equals("L" + owner + ";")
            && code.routine().owner().fields.stream()
                    .filter(each -> each.desc.equals(field.desc))
                    .count()
                == 1);
  }

  /** As a generic builder does, to cast itself. */
  private static boolean returnsThis(Routine method) {
    return !method.has(Opcodes.ACC_STATIC)
        && Stream.of(method.method().instructions.toArray())
            .filter(node -> node.getOpcode() >= 0 && node.getOpcode() != Opcodes.CHECKCAST)
            .map(
                node ->
                    node instanceof VarInsnNode load && load.var == 0
                        ? Opcodes.ALOAD
                        : -node.getOpcode())
            .toList()
            .equals(List.of(Opcodes.ALOAD, -Opcodes.ARETURN));
  }

  Draft assignment() {
    FieldInsnNode write = (FieldInsnNode) code.body().at(placed.at());
    String field = Words.code(write.name);
    return draft(
        new Wording(
            seen -> !seen.shape().endsWith("="),
            example ->
                field
                    + example
                        .map(seen -> seen.values().stream().map(Words::code).toList())
                        .map(
                            values ->
                                values.size() == 1
                                    ? " does not become " + values.get(0)
                                    : " stays "
                                        + values.get(0)
                                        + " instead of becoming "
                                        + values.get(1))
                        .orElse(" keeps its old value"),
            field
                + " already holds the value that it is given"
                + Evidence.example(seen())
                    .map(seen -> ", such as " + Words.code(seen.values().get(0)))
                    .orElse(""),
            "it is given another"),
        "Check " + usages.field(write) + " afterwards.",
        Draft.RAISED);
  }

  private List<Sighting> seen() {
    return evidence.at(placed.at());
  }

  private String outcome() {
    return Words.outcome(code.routine());
  }

  private Draft draft(Wording wording, String check, int weight) {
    List<Sighting> differing = seen().stream().filter(wording.differs()).toList();
    if (evidence.isInfected(placed, differing)) {
      return unnoticed(differing, wording.change(), check, weight);
    }
    Witnesses visitors = evidence.visitors(placed.at());
    return new Draft(
        Hint.Kind.NOT_INFECTED,
        "In %s, %s. Add a case where %s, and check %s."
            .formatted(visitors.text(), wording.lack(), wording.need(), outcome()),
        visitors,
        code.cause(List.of(placed.at(), wording.need())),
        Math.min(weight, Draft.RAISED));
  }

  /** For a mutant that differs whenever it is reached. */
  private Draft always(Function<Optional<Sighting>, String> change, String check, int weight) {
    return unnoticed(
        placed.mutant().operator() == Operator.LITERAL ? List.of() : seen(), change, check, weight);
  }

  private Draft unnoticed(
      List<Sighting> differing,
      Function<Optional<Sighting>, String> change,
      String check,
      int weight) {
    Witnesses witnesses = evidence.witnesses(differing, evidence.infecting(placed));
    return new Draft(
        Hint.Kind.UNNOTICED,
        "In %s, %s, and no assertion notices. %s"
            .formatted(witnesses.text(), change.apply(Evidence.example(differing)), check),
        witnesses,
        code.blockCause(placed.at()),
        weight);
  }

  private String destination() {
    return new Destination(code, usages).check(placed.at());
  }
}
