package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Operands;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** {@code relational}: the swaps of a comparison that {@code boundary} and {@code negate} leave. */
record Relations(Body body, Comparisons comparisons, Operands operands, IntTypes types) {
  /** The jumps for {@code <}, {@code <=}, {@code >}, {@code >=}, {@code ==} and {@code !=}. */
  private static final List<Integer> TESTS =
      List.of(Opcodes.IFLT, Opcodes.IFLE, Opcodes.IFGT, Opcodes.IFGE, Opcodes.IFEQ, Opcodes.IFNE);

  private static final Set<Object> EXTREME_INTS = Set.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
  private static final Set<Object> EXTREME_LONGS = Set.of(Long.MIN_VALUE, Long.MAX_VALUE);

  List<Change> at(int at) {
    if (!Code.isCondition(body.at(at)) || !types.comparesNumbers(at) || comparesToExtreme(at)) {
      return List.of();
    }
    int source = comparisons.source(at);
    int family = source >= Opcodes.IF_ICMPEQ ? Opcodes.IF_ICMPEQ - Opcodes.IFEQ : 0;
    return TESTS.stream()
        .map(test -> test + family)
        .filter(test -> isNew(at, source, test))
        .map(test -> change(at, source, test))
        .toList();
  }

  /**
   * No value lies beyond such a bound, so each swap is the original, its negation or a constant.
   */
  private boolean comparesToExtreme(int at) {
    boolean isLong = body.opcode(at - 1) == Opcodes.LCMP;
    Set<Object> extremes = isLong ? EXTREME_LONGS : EXTREME_INTS;
    return IntStream.of(0, 1)
        .mapToObj(operand -> Literal.of(body.at(operands.maker(isLong ? at - 1 : at, operand))))
        .flatMap(Optional::stream)
        .anyMatch(bound -> extremes.contains(bound.value()));
  }

  private boolean isNew(int at, int source, int test) {
    boolean isOrdering = Comparisons.isOrdering(source);
    if (test == Comparisons.inverse(source)) {
      // On NaN, `a >= b` is false where `!(a < b)` is true.
      return isOrdering && comparisons.comparesFloats(at);
    }
    return test != source && !(isOrdering && test == Comparisons.moveBoundary(source));
  }

  private Change change(int at, int source, int test) {
    String sign = Comparisons.sign(test);
    String description = Comparisons.sign(source) + " became " + sign;
    return new Change(Operator.RELATIONAL, sign, description, at, () -> edits(at, source, test));
  }

  private List<Edit> edits(int at, int source, int test) {
    int original = body.opcode(at);
    int opcode = source == original ? test : Comparisons.inverse(test);
    Edit jump = comparisons.jump(at, opcode, Infection.comparison(original, opcode));
    if (!comparisons.comparesFloats(at) || !Comparisons.isOrdering(test)) {
      return List.of(jump);
    }
    // NaN must fail the new test too, so it counts as greater for `<`, and as less for `>`.
    int before = body.opcode(at - 1);
    Type type = before <= Opcodes.FCMPG ? Type.FLOAT_TYPE : Type.DOUBLE_TYPE;
    int nanIsLess = before <= Opcodes.FCMPG ? Opcodes.FCMPL : Opcodes.DCMPL;
    int compare = nanIsLess + (Comparisons.sign(test).startsWith("<") ? 1 : 0);
    return compare == before
        ? List.of(jump)
        : List.of(
            new Edit(at - 1, Code.ops(compare), Infection.operation(type, type, before, compare)),
            jump);
  }
}
