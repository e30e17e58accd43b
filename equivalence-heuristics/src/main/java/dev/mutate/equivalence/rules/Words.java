package dev.mutate.equivalence.rules;

import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Range;
import java.util.Optional;

/** Pieces of sentences. */
final class Words {
  /** A bound this far out only says that the value fits its type. */
  private static final long FAR = 1L << 30;

  private Words() {}

  static String quoted(Optional<String> code, String otherwise) {
    return code.map(text -> text.matches("-?[\\d.]+f?") ? text : "`" + text + "`")
        .orElse(otherwise);
  }

  /** The same as {@link #range}, of an operand that no test need have limited. */
  static String values(Range range) {
    return range.equals(Range.ALL) || range.equals(Domain.INT.range()) ? "anything" : range(range);
  }

  /** To follow "is". */
  static String range(Range range) {
    if (range.isConstant()) {
      return "always " + range.low();
    }
    if (range.high() >= FAR && range.low() > -FAR) {
      return "at least " + range.low();
    }
    if (range.low() <= -FAR && range.high() < FAR) {
      return "at most " + range.high();
    }
    return range.isBounded()
        ? "between " + range.low() + " and " + range.high()
        : "never at the limit of its type";
  }
}
