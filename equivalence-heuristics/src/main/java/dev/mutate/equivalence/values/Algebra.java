package dev.mutate.equivalence.values;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Computes with terms, and gives equal results one form where the JVM's rules allow it. */
public record Algebra(Terms terms, Facts facts) {
  /** What a three-way comparison gives. */
  public static final Domain SIGN = Domain.ints(-1, 1);

  /** An operation whose result has the type of its left operand. */
  public Term apply(Operation operation, Term left, Term right) {
    Term a = facts.simplest(left);
    Term b = facts.simplest(right);
    if (a.constant() != null && b.constant() == null && operation.isCommutative()) {
      return apply(operation, b, a);
    }
    Domain domain = a.domain().widened();
    Term simpler = domain.isFloating() ? floating(operation, a, b) : whole(operation, a, b);
    return simpler != null ? simpler : terms.of(domain, operation, a, b);
  }

  /** {@code x + 0.0} is not {@code x} for -0.0, and {@code x * 0.0} is not 0 for NaN. */
  private @Nullable Term floating(Operation operation, Term a, Term b) {
    if (!(b.constant() instanceof Number number)) {
      return null;
    }
    double value = number.doubleValue();
    boolean isNeverMinusZero = a.is(Operation.CONVERT) && a.argument(0).domain().isWhole();
    return switch (operation) {
      case MULTIPLY, DIVIDE -> value == 1 ? a : null;
      case ADD -> value == 0 && isNeverMinusZero ? a : null;
      case SUBTRACT -> Double.doubleToRawLongBits(value) == 0 ? a : null;
      default -> null;
    };
  }

  private @Nullable Term whole(Operation operation, Term a, Term b) {
    if (b.constant() instanceof Number right) {
      boolean dividesByZero =
          right.longValue() == 0
              && (operation == Operation.DIVIDE || operation == Operation.REMAINDER);
      return a.constant() instanceof Number left && !dividesByZero
          ? fold(operation, a.domain(), left.longValue(), right.longValue())
          : withConstant(operation, a, right.longValue());
    }
    if (a.domain().range().is(0)) {
      return operation == Operation.SUBTRACT ? negate(b) : a;
    }
    return switch (operation) {
      case ADD -> restored(a, b).or(() -> restored(b, a)).orElse(null);
      case SUBTRACT, XOR -> facts.same(a, b) ? terms.constant(a.domain(), 0) : null;
      case AND, OR, MIN, MAX -> facts.same(a, b) ? a : null;
      default -> null;
    };
  }

  /** {@code (c - b) + b} is {@code c}, as after the guard {@code a > MAX - b} against overflow. */
  private Optional<Term> restored(Term a, Term b) {
    return facts
        .aliases(a)
        .filter(each -> each.is(Operation.SUBTRACT) && facts.same(each.argument(1), b))
        .map(each -> each.argument(0))
        .findFirst();
  }

  private Term fold(Operation operation, Domain domain, long a, long b) {
    boolean isInt = domain.kind() == Domain.Kind.INT;
    int bits = (int) b & (isInt ? Integer.SIZE - 1 : Long.SIZE - 1);
    return terms.constant(
        domain,
        switch (operation) {
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case MULTIPLY -> a * b;
          case DIVIDE -> a / b;
          case REMAINDER -> a % b;
          case SHIFT_LEFT -> a << bits;
          case SHIFT_RIGHT -> a >> bits;
          case SHIFT_RIGHT_UNSIGNED -> (isInt ? Integer.toUnsignedLong((int) a) : a) >>> bits;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case MIN -> Math.min(a, b);
          case MAX -> Math.max(a, b);
          default -> throw new IllegalArgumentException(operation + " takes no two numbers");
        });
  }

  private @Nullable Term withConstant(Operation operation, Term a, long b) {
    Term zero = terms.constant(a.domain(), 0);
    int bits = (int) b & (Integer.SIZE * a.getSize() - 1);
    return switch (operation) {
      case ADD -> plus(a, b);
      case SUBTRACT -> plus(a, -b);
      case MULTIPLY -> b == 0 ? zero : scaledByOne(a, b);
      case DIVIDE -> scaledByOne(a, b);
      case REMAINDER -> b == 1 || b == -1 ? zero : null;
      case SHIFT_LEFT, SHIFT_RIGHT -> bits == 0 ? a : null;
      case SHIFT_RIGHT_UNSIGNED -> bits == 0 ? a : null;
      case AND -> b == 0 ? zero : (b == -1 || coversAllBits(b, a) ? a : null);
      case OR, XOR -> b == 0 ? a : null;
      default -> null;
    };
  }

  private @Nullable Term scaledByOne(Term a, long factor) {
    return factor == 1 ? a : (factor == -1 ? negate(a) : null);
  }

  private boolean coversAllBits(long mask, Term a) {
    return mask > 0
        && mask < Range.NONE
        && Long.bitCount(mask + 1) == 1
        && facts.range(a).isWithin(new Range(0, mask));
  }

  /** Constants add up whether or not the sums overflow. */
  private Term plus(Term a, long step) {
    if (a.is(Operation.ADD) && a.argument(1).constant() instanceof Number before) {
      return plus(a.argument(0), before.longValue() + step);
    }
    Term constant = terms.constant(a.domain(), step);
    return constant.domain().range().is(0)
        ? a
        : terms.of(a.domain().widened(), Operation.ADD, a, constant);
  }

  /** -1, 0 or 1. The operation says which of them NaN gives. */
  public Term compareFloats(Operation operation, Term left, Term right) {
    Term a = facts.simplest(left);
    Term b = facts.simplest(right);
    if (a.constant() instanceof Number first && b.constant() instanceof Number second) {
      double x = first.doubleValue();
      double y = second.doubleValue();
      int unordered = operation == Operation.COMPARE_NAN_LOW ? -1 : 1;
      return terms.constant(x == y ? 0 : (x < y ? -1 : (x > y ? 1 : unordered)));
    }
    return terms.of(SIGN, operation, a, b);
  }

  public Term negate(Term value) {
    Term a = facts.simplest(value);
    if (a.domain().isWhole() && a.constant() instanceof Number number) {
      return terms.constant(a.domain(), -number.longValue());
    }
    return a.is(Operation.NEGATE)
        ? a.argument(0)
        : terms.of(a.domain().widened(), Operation.NEGATE, a);
  }

  public Term convert(Term value, Domain to) {
    Term a = facts.simplest(value);
    if (a.domain().isWhole() && facts.range(a).isWithin(to.range())) {
      if (a.domain().kind() == to.kind()) {
        return a;
      }
      if (a.constant() instanceof Number number) {
        return terms.constant(to, number.longValue());
      }
    }
    if (a.domain().isWhole() && to.kind() == Domain.Kind.INT) {
      // A narrowing cast keeps the low bits, which no multiple of this can change.
      long low = to.range().low();
      long count = to.range().high() - low + 1;
      if (a.constant() instanceof Number number) {
        return terms.constant(to, low + Math.floorMod(number.longValue() - low, count));
      }
      if (a.is(Operation.ADD)
          && a.argument(1).constant() instanceof Number step
          && step.longValue() % count == 0) {
        return convert(a.argument(0), to);
      }
    }
    return terms.of(to, Operation.CONVERT, a);
  }
}
