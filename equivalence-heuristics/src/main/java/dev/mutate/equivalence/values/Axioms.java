package dev.mutate.equivalence.values;

import java.util.List;

/**
 * Adds to a zone what follows from how a term is computed. Arithmetic says something only where it
 * is known not to overflow, and nothing about floats.
 */
final class Axioms {
  private static final Range ZERO = Range.of(0);
  private static final Range ONE = Range.of(1);
  private static final long WRAP = 1L << Integer.SIZE;

  private final Terms terms;
  private Zone zone;

  Axioms(Terms terms, Zone zone) {
    this.terms = terms;
    this.zone = zone;
  }

  Zone zone() {
    return zone;
  }

  static boolean speakOf(Term term) {
    return term.symbol() instanceof Operation operation
        && operation != Operation.LENGTH
        && term.domain().isWhole();
  }

  /** Learns of a term, and of its arguments down to this depth. */
  void learn(Term term, int depth) {
    if (depth == 0 || !(term.symbol() instanceof Operation operation) || !term.domain().isWhole()) {
      return;
    }
    for (Term argument : term.arguments()) {
      learn(argument, depth - 1);
    }
    Term a = term.argument(0);
    Term b = term.arguments().size() > 1 ? term.argument(1) : a;
    switch (operation) {
      case ADD -> sum(term, a, b);
      case SUBTRACT -> difference(term, a, b);
      case MULTIPLY -> product(term, a, range(b));
      case DIVIDE -> quotient(term, a, range(b));
      case REMAINDER -> remainder(term, a, b);
      case NEGATE -> difference(term, terms.zero(), a);
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> shift(term, a, range(b));
      case AND, OR, XOR -> bits(term, a, b);
      case CONVERT -> conversion(term, a);
      case MIN, MAX -> extreme(term, a, b);
      case ABS -> absolute(term, a);
      case COMPARE_NAN_LOW, COMPARE_NAN_HIGH -> floatOrder(a, b);
      case IS_ZERO -> isZero(term, a);
      case INSTANCE_OF -> implies(term, a, terms.zero(), Range.from(1));
      case EQUALS -> implies(term, terms.length(a), terms.length(b), ZERO);
      case HAS_PART -> part(term, a, b);
      case INDEX_OF, LAST_INDEX_OF -> position(term, a, b);
      default -> {}
    }
  }

  private Range range(Term term) {
    return zone.range(term);
  }

  private void limit(Term term, Range range) {
    relate(term, terms.zero(), range);
  }

  private void relate(Term x, Term y, Range difference) {
    zone = zone.with(x, y, difference);
  }

  private static boolean fits(Term term, Range exact) {
    return exact.isBounded() && exact.isWithin(term.domain().range());
  }

  /** A long has no stated range, but it can move towards 0, and as far as another value lies. */
  private boolean hasRoom(Term a, Range step) {
    if (a.getSize() == 1 || !step.isBounded()) {
      return false;
    }
    boolean upwards = step.high() <= 0 || range(a).high() < Range.NONE;
    boolean downwards = step.low() >= 0 || range(a).low() > -Range.NONE;
    for (Term other : zone.terms()) {
      Range distance = other.domain().isWhole() ? zone.difference(other, a) : Range.ALL;
      upwards |= distance.low() >= step.high();
      downwards |= distance.high() <= step.low();
    }
    return upwards && downwards;
  }

  /** An int that overflowed is 2^32 off, and what is known of it may rule that out. */
  private boolean isExact(Term term, Range exact) {
    Range known = range(term);
    return term.getSize() == 1
        ? exact.high() - WRAP < known.low() && exact.low() + WRAP > known.high()
        : fits(term, exact);
  }

  private void sum(Term term, Term a, Term b) {
    if (isExact(term, range(a).plus(range(b))) || hasRoom(a, range(b))) {
      isExactSum(term, a, b);
    }
  }

  private void difference(Term term, Term a, Term b) {
    if (isExact(term, zone.difference(a, b)) || hasRoom(a, range(b).negated())) {
      isExactSum(a, term, b);
    } else if (range(term).is(0)) {
      relate(a, b, ZERO);
    }
  }

  private void isExactSum(Term sum, Term a, Term b) {
    if (b.constant() != null) {
      relate(sum, a, range(b));
      return;
    }
    limit(a, zone.difference(sum, b));
    limit(b, zone.difference(sum, a));
    relate(sum, a, range(b));
    relate(sum, b, range(a));
  }

  private void product(Term term, Term a, Range factor) {
    Range exact = range(a).times(factor);
    if (factor.is(1)) {
      relate(term, a, ZERO);
    } else if (fits(term, exact)) {
      limit(term, exact);
      if (range(a).low() >= 0 && factor.low() >= 1) {
        relate(term, a, Range.from(0));
      }
    }
  }

  private void quotient(Term term, Term a, Range divisor) {
    Range dividend = range(a);
    if (divisor.low() >= 1 && dividend.isBounded()) {
      limit(
          term,
          new Range(
              dividend.low() / (dividend.low() < 0 ? divisor.low() : divisor.high()),
              dividend.high() / (dividend.high() < 0 ? divisor.high() : divisor.low())));
    }
    if (divisor.low() >= 1 && dividend.low() >= 0) {
      limit(term, Range.from(0));
      relate(term, a, Range.upTo(divisor.low() > 1 && dividend.low() > 0 ? -1 : 0));
    }
  }

  private void remainder(Term term, Term a, Term b) {
    if (range(b).low() >= 1) {
      relate(term, b, Range.upTo(-1));
      limit(term, range(b).plus(Range.of(-1)).negated().union(Range.from(0)));
    }
    if (range(a).low() >= 0) {
      limit(term, Range.from(0));
      relate(term, a, zone.difference(a, b).high() < 0 ? ZERO : Range.upTo(0));
    }
  }

  private void shift(Term term, Term a, Range distance) {
    Range value = range(a);
    int bits = (int) distance.low() & (Integer.SIZE * term.getSize() - 1);
    if (term.is(Operation.SHIFT_LEFT)) {
      if (distance.isConstant() && bits < Integer.SIZE - 1) {
        product(term, a, Range.of(1L << bits));
      }
    } else if (value.low() >= 0) {
      boolean isKnown = distance.isConstant() && value.isBounded();
      limit(term, isKnown ? new Range(value.low() >> bits, value.high() >> bits) : Range.from(0));
      relate(term, a, Range.upTo(0));
    } else if (distance.isConstant() && bits > 0 && term.is(Operation.SHIFT_RIGHT_UNSIGNED)) {
      limit(term, new Range(0, term.getSize() == 1 ? -1 >>> bits : -1L >>> bits));
    } else if (distance.isConstant() && value.isBounded() && term.is(Operation.SHIFT_RIGHT)) {
      limit(term, new Range(value.low() >> bits, value.high() >> bits));
    }
  }

  private void bits(Term term, Term a, Term b) {
    Range both = range(a).union(range(b));
    if (term.is(Operation.AND)) {
      for (Term mask : List.of(a, b)) {
        if (range(mask).low() >= 0) {
          limit(term, Range.from(0));
          relate(term, mask, Range.upTo(0));
        }
      }
    } else if (both.low() >= 0 && both.isBounded()) {
      limit(term, new Range(0, Math.max(0, 2 * Long.highestOneBit(both.high()) - 1)));
    }
  }

  private void conversion(Term term, Term a) {
    if (a.domain().isWhole() && fits(term, range(a))) {
      relate(term, a, ZERO);
    }
  }

  /** It is one of the two, so it is as far from any other term as they are. */
  private void extreme(Term term, Term a, Term b) {
    Range side = term.is(Operation.MIN) ? Range.upTo(0) : Range.from(0);
    Range apart = zone.difference(a, b);
    limit(term, range(a).union(range(b)));
    for (Term other : zone.terms()) {
      if (other.domain().isWhole()) {
        relate(term, other, zone.difference(a, other).union(zone.difference(b, other)));
      }
    }
    relate(term, a, apart.isWithin(side) ? ZERO : side);
    relate(term, b, apart.negated().isWithin(side) ? ZERO : side);
  }

  /** The lowest value is its own opposite. */
  private void absolute(Term term, Term a) {
    if (range(a).low() >= 0) {
      relate(term, a, ZERO);
    } else if (fits(term, range(a).negated())) {
      limit(term, new Range(0, range(a).union(range(a).negated()).high()));
    }
  }

  /** The two ways to compare floats differ only on NaN, for which one gives -1 and the other 1. */
  private void floatOrder(Term a, Term b) {
    Term low = terms.of(Algebra.SIGN, Operation.COMPARE_NAN_LOW, a, b);
    Term high = terms.of(Algebra.SIGN, Operation.COMPARE_NAN_HIGH, a, b);
    if (range(low).low() >= 0 || range(high).high() <= 0) {
      relate(low, high, ZERO);
    }
  }

  /** Only sizes are asked this, and they are not negative. */
  private void isZero(Term term, Term size) {
    implies(term, size, terms.zero(), ZERO);
    if (range(size).is(0)) {
      limit(term, ONE);
    } else if (range(term).is(0)) {
      limit(size, Range.from(1));
    }
  }

  /** If the boolean is true, {@code x - y} is in this range. */
  private void implies(Term truth, Term x, Term y, Range difference) {
    Range known = zone.difference(x, y);
    if (range(truth).is(1)) {
      relate(x, y, difference);
    } else if (known.high() < difference.low() || known.low() > difference.high()) {
      limit(truth, ZERO);
    }
  }

  /** The empty string is found at the very end too, even from a start past it. */
  private void position(Term term, Term whole, Term part) {
    boolean takesRoom = part.domain().isWhole() || range(terms.length(part)).low() > 0;
    relate(term, terms.length(whole), Range.upTo(takesRoom ? -1 : 0));
    if (term.arguments().size() > 2 && range(term).low() >= 0) {
      if (term.is(Operation.LAST_INDEX_OF)) {
        relate(term, term.argument(2), Range.upTo(0));
      } else if (takesRoom) {
        relate(term, term.argument(2), Range.from(0));
      }
    }
  }

  /** A string that has another as a part is longer, unless it is equal to it. */
  private void part(Term term, Term whole, Term part) {
    boolean isUnequal =
        range(terms.of(Domain.BOOLEAN, Operation.EQUALS, whole, part)).is(0)
            || range(terms.of(Domain.BOOLEAN, Operation.EQUALS, part, whole)).is(0);
    implies(term, terms.length(whole), terms.length(part), Range.from(isUnequal ? 1 : 0));
  }
}
