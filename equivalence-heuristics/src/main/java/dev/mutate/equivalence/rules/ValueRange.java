package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.LXOR;

import java.util.Optional;

/** The operands never take the values on which the two versions differ. */
final class ValueRange implements Rule {
  @Override
  public String name() {
    return "value-range";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    if (!evidence.isImmediate()) {
      return Optional.empty();
    }
    if (evidence.opcode() >= IADD && evidence.opcode() <= LXOR) {
      return Optional.of(
          "%s is %s and %s is %s here, and on each path to here both operators give the same"
              .formatted(
                  evidence.operand(1, "the left operand"),
                  evidence.values(1),
                  evidence.operand(0, "the right one"),
                  evidence.values(0)));
    }
    return evidence
        .condition()
        .map(
            test ->
                test.known()
                    .map(known -> known + " here, so the test goes the same way in both")
                    .orElse(
                        "on each path to here, the earlier tests leave "
                            + test.left()
                            + " only values for which this one goes the same way in both"));
  }
}
