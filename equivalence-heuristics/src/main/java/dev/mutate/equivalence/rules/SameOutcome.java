package dev.mutate.equivalence.rules;

import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import dev.mutate.model.Operator;
import java.util.Optional;

/** The mutant simplifies to the original in some other way. */
final class SameOutcome implements Rule {
  @Override
  public String name() {
    return "same-outcome";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    String difference =
        evidence.operator() == Operator.CONNECTOR
            ? "where the first condition leads the two apart"
            : "where the change gives another value";
    if (evidence.body().opcode(evidence.at()) == TABLESWITCH || evidence.opcode() == LOOKUPSWITCH) {
      difference = "where " + evidence.operand(0, "the key") + " picks this case";
    }
    return Optional.of(difference + ", both versions still " + evidence.outcome());
  }
}
