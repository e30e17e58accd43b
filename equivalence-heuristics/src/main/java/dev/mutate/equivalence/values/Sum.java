package dev.mutate.equivalence.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A constant plus multiples of terms. It wraps round as ints or longs do, and adding, subtracting
 * and multiplying obey the usual laws even then. So a sum can show that two values are equal
 * whether or not they overflow, though never that one is the greater.
 */
final class Sum {
  private static final int MOST_DEPTH = 5;

  /** In the order of arrival, so that each run takes the same steps. No factor is 0. */
  private final Map<Term, Long> factors = new LinkedHashMap<>();

  private final boolean isInt;
  private long constant;

  /** {@code x - y - distance}, of two terms of one kind. */
  private Sum(Term x, Term y, long distance) {
    isInt = x.domain().kind() == Domain.Kind.INT;
    constant = -distance;
    expand(x, 1, MOST_DEPTH);
    expand(y, -1, MOST_DEPTH);
  }

  /** Whether two ints, or two longs, are equal by those laws and the equations of a zone. */
  static boolean areEqual(Term a, Term b, Zone zone, Terms terms) {
    Sum rest = new Sum(a, b, 0);
    List<Sum> equations = equations(zone, terms.constant(a.domain(), 0));
    for (int i = 0; i < equations.size(); i++) {
      Sum equation = equations.get(i);
      Term solved = equation.solvable();
      if (solved != null) {
        rest.eliminate(solved, equation);
        equations.subList(i + 1, equations.size()).forEach(it -> it.eliminate(solved, equation));
      }
    }
    return rest.factors.isEmpty() && rest.wrapped(rest.constant) == 0;
  }

  /** Sums that are 0. The zone is closed, so one for each term says all. */
  private static List<Sum> equations(Zone zone, Term zero) {
    List<Sum> equations = new ArrayList<>();
    List<Term> free = new ArrayList<>(List.of(zero));
    for (Term term : zone.terms()) {
      if (term.domain().kind() == zero.domain().kind()) {
        Term tied = tied(term, free, zone);
        if (tied == null) {
          free.add(term);
        } else {
          equations.add(new Sum(term, tied, zone.difference(term, tied).low()));
        }
      }
    }
    return equations;
  }

  private static @Nullable Term tied(Term term, List<Term> others, Zone zone) {
    for (Term other : others) {
      if (zone.difference(term, other).isConstant()) {
        return other;
      }
    }
    return null;
  }

  private void expand(Term term, long factor, int depth) {
    if (term.constant() instanceof Number number) {
      constant += factor * number.longValue();
    } else if (depth > 0 && term.isSum()) {
      expand(term.argument(0), factor, depth - 1);
      expand(term.argument(1), term.is(Operation.ADD) ? factor : -factor, depth - 1);
    } else if (depth > 0 && term.is(Operation.NEGATE)) {
      expand(term.argument(0), -factor, depth - 1);
    } else if (depth > 0
        && term.is(Operation.MULTIPLY)
        && term.argument(1).constant() instanceof Number number) {
      expand(term.argument(0), factor * number.longValue(), depth - 1);
    } else {
      add(term, factor);
    }
  }

  private void add(Term term, long factor) {
    long total = wrapped(factors.getOrDefault(term, 0L) + factor);
    if (total == 0) {
      factors.remove(term);
    } else {
      factors.put(term, total);
    }
  }

  private long wrapped(long value) {
    return isInt ? (int) value : value;
  }

  /** A term with the factor 1 or -1. Halving is no law: {@code 2x} is 0 for the lowest x too. */
  private @Nullable Term solvable() {
    for (Map.Entry<Term, Long> each : factors.entrySet()) {
      if (each.getValue() == 1 || each.getValue() == -1) {
        return each.getKey();
      }
    }
    return null;
  }

  /** Adds the multiple of an equation that cancels the term. */
  private void eliminate(Term term, Sum equation) {
    long times = -factors.getOrDefault(term, 0L) * equation.factors.getOrDefault(term, 0L);
    if (times != 0) {
      constant += times * equation.constant;
      equation.factors.forEach((each, factor) -> add(each, times * factor));
    }
  }
}
