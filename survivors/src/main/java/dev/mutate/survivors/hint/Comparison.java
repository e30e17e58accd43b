package dev.mutate.survivors.hint;

import dev.mutate.model.Operator;
import dev.mutate.mutator.operators.Comparisons;
import dev.mutate.survivors.diff.Excerpt;
import dev.mutate.survivors.watch.Jumps;
import dev.mutate.survivors.watch.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * One condition of the source. It is put in words by the values of its operands, which hold
 * whichever way round the compiler tests it.
 *
 * @param left in the words of a hint, as is the right side
 * @param sign the operator, such as {@code <=}
 * @param jumping the orders for which the jump is taken
 */
record Comparison(Kind kind, String left, String sign, String right, Orders jumping) {
  private static final Pattern LITERAL =
      Pattern.compile("`(-?[\\d.][\\w.]*|'.*'|null|true|false)`");
  private static final String NULL = Words.code("null");

  private static final Map<String, String> RELATIONS =
      Map.of(
          "<",
          "less than",
          "=",
          "equal to",
          ">",
          "greater than",
          "<=",
          "at most",
          "=>",
          "at least",
          "<>",
          "different from");

  /** What is compared. */
  enum Kind {
    FLAG,
    NULL,
    NUMBERS,
    OBJECTS
  }

  static Comparison at(MethodCode code, int jump) {
    int opcode = code.body().opcode(jump);
    int source = code.comparisons().source(jump);
    String sign = Comparisons.sign(source);
    Orders jumping = source == opcode ? Orders.of(sign) : Orders.of(sign).others();
    Optional<Excerpt> excerpt =
        code.mutantsAt(jump)
            .filter(
                each ->
                    each.mutant().operator() == Operator.NEGATE
                        || each.mutant().operator() == Operator.BOUNDARY)
            .flatMap(each -> code.excerpt(each).stream())
            .findFirst();
    int taker = Jumps.comparing(code.body(), jump);
    if (taker != jump || (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE)) {
      List<String> sides = code.sides(taker, excerpt);
      return sides.get(0).equals(NULL)
          ? new Comparison(Kind.NULL, sides.get(1), sign, NULL, jumping)
          : new Comparison(
              opcode >= Opcodes.IF_ACMPEQ ? Kind.OBJECTS : Kind.NUMBERS,
              sides.get(0),
              sign,
              sides.get(1),
              jumping);
    }
    String tested =
        excerpt
            .flatMap(Comparison::tested)
            .orElseGet(() -> code.operand(jump, 0, "the tested value"));
    if (opcode >= Opcodes.IFNULL) {
      return new Comparison(Kind.NULL, tested, sign, NULL, jumping);
    }
    return new Comparison(
        code.types().comparesNumbers(jump) ? Kind.NUMBERS : Kind.FLAG,
        tested,
        sign,
        Words.code("0"),
        jumping);
  }

  /** The one value that a jump with one operand takes. */
  private static Optional<String> tested(Excerpt excerpt) {
    return excerpt.operands().isEmpty()
        ? Optional.of(Words.code(excerpt.code().replaceFirst("^[!\\s]+", "")))
        : excerpt.operands().stream()
            .map(Words::code)
            .filter(side -> !LITERAL.matcher(side).matches())
            .findFirst();
  }

  Orders whenTrue() {
    return Orders.of(sign);
  }

  /** Those that lead from a jump to one of the two instructions after it. */
  Orders toward(int jump, int way) {
    return way == jump + 1 ? jumping.others() : jumping;
  }

  /** Such as {@code `size` is less than `limit`}. */
  String is(Orders orders) {
    return left + " is " + state(orders);
  }

  /** The same, denied, with the closest that was seen. */
  String never(Orders orders, List<Sighting> seen) {
    boolean isDenial = kind != Kind.FLAG && orders.equals(Orders.EQUAL.others());
    String denied =
        left + (isDenial ? " is always " + state(Orders.EQUAL) : " is never " + state(orders));
    return denied + (kind == Kind.NUMBERS && !isDenial ? closest(seen) : "");
  }

  /** In parentheses, after a space; empty if nothing was seen. */
  String closest(List<Sighting> seen) {
    return Evidence.example(seen)
        .map(example -> " (the closest seen: " + values(example) + ")")
        .orElse("");
  }

  private String state(Orders orders) {
    boolean isEqual = orders.has("=");
    return switch (kind) {
      case FLAG -> isEqual ? "false" : "true";
      case NULL -> isEqual ? "null" : "not null";
      case OBJECTS -> (isEqual ? "" : "not ") + "the same object as " + right;
      case NUMBERS ->
          Optional.ofNullable(RELATIONS.get(orders.signs().replace("?", "")))
              .map(relation -> relation + " " + right)
              .orElse("NaN");
    };
  }

  /** Such as {@code `size` is `9` and `limit` is `10`}. */
  String values(Sighting seen) {
    if (kind == Kind.FLAG || (kind == Kind.NULL && seen.shape().equals("="))) {
      return is(new Orders(seen.shape()));
    }
    if (kind == Kind.NULL) {
      return left
          + " is "
          + Words.code(seen.values().get(seen.values().get(0).equals("null") ? 1 : 0));
    }
    List<String> sides = List.of(left, right);
    return Words.all(
        IntStream.range(0, 2)
            .filter(side -> !LITERAL.matcher(sides.get(side)).matches())
            .mapToObj(side -> sides.get(side) + " is " + Words.code(seen.values().get(side)))
            .toList());
  }

  /** How the answer changes for values in one order, such as {@code `a < b` becomes true ...}. */
  String flipped(String order) {
    boolean was = kind == Kind.FLAG ? !order.equals("=") : whenTrue().has(order);
    String whole = (left + " " + sign + " " + right).replace("` " + sign + " `", " " + sign + " ");
    return "%s becomes %s instead of %s".formatted(kind == Kind.FLAG ? left : whole, !was, was);
  }
}
