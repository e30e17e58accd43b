package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** An operand such as 1 or 0 makes two operators alike. Of floats, -0.0 can tell + 0 from - 0. */
final class IdentityOperand implements Rule {
  @Override
  public String name() {
    return "identity-operand";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    int opcode = evidence.opcode();
    if (!evidence.isImmediate() || opcode < IADD || opcode > LXOR) {
      return Optional.empty();
    }
    if (opcode >= INEG && opcode <= DNEG) {
      return Optional.of(
          evidence.operand(0, "the operand")
              + " is "
              + evidence.values(0)
              + " here, and so its own opposite");
    }
    return Stream.of(0, 1)
        .flatMap(below -> constant(evidence, below).stream())
        .findFirst()
        .map(known -> known + ", and with that both operators give the same value");
  }

  private static Optional<String> constant(Evidence evidence, int below) {
    String side = below == 0 ? "the right operand" : "the left operand";
    List<Object> values =
        evidence.before().stream()
            .map(state -> state.facts().simplest(state.peek(below)))
            .map(term -> Objects.requireNonNullElse(term.constant(), term))
            .distinct()
            .toList();
    if (values.size() > 1 || !(values.get(0) instanceof Number value)) {
      return Optional.empty();
    }
    String text = evidence.operand(below, side);
    String known =
        text.startsWith("`") ? text + " is always " + value + " here" : side + " is " + value;
    boolean isDistance = below == 0 && evidence.opcode() >= ISHL && evidence.opcode() <= LUSHR;
    return Optional.of(known + (isDistance ? ", a shift uses only a distance's low bits" : ""));
  }
}
