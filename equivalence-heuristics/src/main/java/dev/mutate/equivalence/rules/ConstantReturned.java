package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.values.Range;
import dev.mutate.model.Operator;
import java.util.Optional;
import org.objectweb.asm.Type;

/** The mutant returns a constant that the original returns there too, under another name. */
final class ConstantReturned implements Rule {
  @Override
  public String name() {
    return "constant-returned";
  }

  @Override
  public Optional<String> explain(Evidence evidence) {
    if (evidence.operator() != Operator.RETURN_CONSTANT) {
      return Optional.empty();
    }
    Range range = evidence.range(0);
    String value =
        evidence.assumed().contains(Assumption.IDENTITY) ? "empty" : "that very constant";
    if (range.isConstant()) {
      value =
          switch (Type.getReturnType(evidence.body().method().desc).getSort()) {
            case Type.BOOLEAN -> String.valueOf(range.is(1));
            case Type.OBJECT, Type.ARRAY -> "null";
            default -> String.valueOf(range.low());
          };
    }
    return Optional.of(
        evidence.operand(0, "the result") + " is always " + value + " at this return");
  }
}
