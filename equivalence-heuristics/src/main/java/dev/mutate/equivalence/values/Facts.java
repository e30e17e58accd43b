package dev.mutate.equivalence.values;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known on one path. That never changes; to know less than is true is always sound. It is
 * for one thread.
 */
public final class Facts {
  private static final int AXIOM_DEPTH = 4;
  private static final int CONGRUENCE_DEPTH = 6;
  private static final int SUM_DEPTH = 3;
  private static final int MOST_UNEQUAL = 16;

  private final Terms terms;
  private final Zone zone;
  private final List<Comparison> unequal;

  private record Learned(Term x, Term y, Zone zone) {}

  /** A jump or a check asks about the same two terms several times in a row. */
  private @Nullable Learned last;

  public Facts(Terms terms) {
    this(terms, Zone.ANYTHING, List.of());
  }

  private Facts(Terms terms, Zone zone, List<Comparison> unequal) {
    this.terms = terms;
    this.zone = zone;
    this.unequal = unequal;
  }

  private Zone knowing(Term x, Term y) {
    if (!Axioms.speakOf(x) && !Axioms.speakOf(y)) {
      return zone;
    }
    if (last == null || !last.x().equals(x) || !last.y().equals(y)) {
      Axioms axioms = new Axioms(terms, zone);
      axioms.learn(x, AXIOM_DEPTH);
      axioms.learn(y, AXIOM_DEPTH);
      last = new Learned(x, y, axioms.zone());
    }
    return last.zone();
  }

  public Range range(Term term) {
    return difference(term, terms.zero());
  }

  public Range difference(Term x, Term y) {
    return knowing(x, y).difference(x, y);
  }

  /** The constant that a number is known to be, else the term. */
  public Term simplest(Term term) {
    if (term.domain().isFloating()) {
      return zone.terms().stream()
          .filter(each -> each.is(Operation.COMPARE_NAN_LOW) || each.is(Operation.COMPARE_NAN_HIGH))
          .filter(each -> each.arguments().contains(term) && zone.range(each).is(0))
          .flatMap(each -> each.arguments().stream())
          // Floats that compare equal are the same unless they are the two zeros.
          .filter(each -> each.constant() instanceof Number number && number.doubleValue() != 0)
          .findFirst()
          .orElse(term);
    }
    // What the axioms say of a sum costs much, and seldom makes it a constant.
    Range range = Range.ALL;
    if (term.domain().isWhole() && term.constant() == null) {
      boolean isOpenSum = term.is(Operation.ADD) && simplest(term.argument(0)).constant() == null;
      range = isOpenSum || term.is(Operation.MULTIPLY) ? zone.range(term) : range(term);
    }
    return range.isConstant() ? terms.constant(term.domain(), range.low()) : term;
  }

  /** The term itself, and the others that it is known to equal. */
  Stream<Term> aliases(Term term) {
    return Stream.concat(
        Stream.of(term),
        zone.terms().stream()
            .filter(other -> other.is(Operation.SUBTRACT) && zone.difference(term, other).is(0)));
  }

  public boolean holds(Comparison claim) {
    Range difference =
        areCongruent(claim.left(), claim.right(), 2)
            ? Range.of(0)
            : difference(claim.left(), claim.right());
    return claim.relation() == Comparison.Relation.UNEQUAL
        ? difference.low() > 0 || difference.high() < 0 || areListedUnequal(claim)
        : difference.isWithin(allowed(claim));
  }

  private boolean areListedUnequal(Comparison claim) {
    return unequal.contains(claim)
        || unequal.contains(
            new Comparison(/* left= */ claim.right(), claim.relation(), /* right= */ claim.left()));
  }

  private static Range allowed(Comparison claim) {
    return switch (claim.relation()) {
      case EQUAL -> Range.of(0);
      case UNEQUAL -> Range.ALL;
      case LESS -> Range.upTo(-1);
      case AT_LEAST -> Range.from(0);
      case GREATER -> Range.from(1);
      case AT_MOST -> Range.upTo(0);
    };
  }

  /** These facts and one more; empty if it contradicts them. */
  public Optional<Facts> and(Comparison claim) {
    Zone next = knowing(claim.left(), claim.right());
    List<Comparison> listed = unequal;
    if (claim.relation() != Comparison.Relation.UNEQUAL) {
      next = next.with(claim.left(), claim.right(), allowed(claim));
    } else {
      next = apart(next, claim);
      Range left = next.difference(claim.left(), claim.right());
      if (left.low() <= 0 && left.high() >= 0 && !areListedUnequal(claim)) {
        listed = Stream.concat(Stream.of(claim), unequal.stream()).limit(MOST_UNEQUAL).toList();
      }
    }
    for (Comparison each : listed) {
      next = apart(next, each);
    }
    return next.isEmpty() ? Optional.empty() : Optional.of(new Facts(terms, next, listed));
  }

  /** These facts, and that {@code x - y} is in this range, if that can be. */
  public Facts and(Term x, Term y, Range difference) {
    Zone next = zone.with(x, y, difference);
    return next.isEmpty() ? this : new Facts(terms, next, unequal);
  }

  /** The same, with what follows for the terms that are already known. That costs more. */
  public Optional<Facts> andAllThatFollows(Comparison claim) {
    return and(claim)
        .flatMap(
            facts -> {
              Axioms axioms = new Axioms(terms, facts.zone);
              if (!facts.zone.equals(zone)) {
                axioms.learn(claim.left(), 1);
                facts.zone.terms().forEach(term -> axioms.learn(term, 1));
              }
              Zone next = axioms.zone();
              for (Comparison each : facts.unequal) {
                next = apart(next, each);
              }
              return next.isEmpty()
                  ? Optional.empty()
                  : Optional.of(new Facts(terms, next, facts.unequal));
            });
  }

  private static Zone apart(Zone zone, Comparison unequal) {
    Range difference = zone.difference(unequal.left(), unequal.right());
    if (difference.low() != 0 && difference.high() != 0) {
      return zone;
    }
    return zone.with(
        unequal.left(), unequal.right(), difference.low() == 0 ? Range.from(1) : Range.upTo(-1));
  }

  /** Whether two terms are one value: the same bits, the same object or the same effect. */
  public boolean same(Term a, Term b) {
    return same(a, b, CONGRUENCE_DEPTH);
  }

  private boolean same(Term a, Term b, int depth) {
    if (a.equals(b)) {
      return true;
    }
    if (depth == 0 || !a.domain().widened().equals(b.domain().widened())) {
      return false;
    }
    boolean areEqual =
        a.domain().isFloating()
            ? simplest(a).equals(simplest(b))
            : a.domain().kind() != Domain.Kind.NONE && difference(a, b).is(0);
    return areEqual
        || areCongruent(a, b, depth - 1)
        || (depth > CONGRUENCE_DEPTH - SUM_DEPTH
            && (isWholeSum(a) || isWholeSum(b))
            && Sum.areEqual(a, b, zone, terms));
  }

  private static boolean isWholeSum(Term term) {
    return term.domain().isWhole() && term.isSum();
  }

  private boolean areCongruent(Term a, Term b, int depth) {
    int count = a.arguments().size();
    if (!a.symbol().equals(b.symbol())
        || !a.domain().equals(b.domain())
        || count != b.arguments().size()) {
      return false;
    }
    return IntStream.range(0, count).allMatch(i -> same(a.argument(i), b.argument(i), depth))
        || (a.symbol() instanceof Operation operation
            && operation.isCommutative()
            && !a.domain().isFloating()
            && same(a.argument(0), b.argument(1), depth)
            && same(a.argument(1), b.argument(0), depth));
  }

  /**
   * What holds on each of several paths.
   *
   * @param merged each unknown that arises where they meet, with its value on each path
   */
  public static Facts join(List<Facts> paths, Map<Term, List<Term>> merged) {
    Terms terms = paths.get(0).terms;
    List<Zone> zones = new ArrayList<>();
    for (int path = 0; path < paths.size(); path++) {
      Axioms axioms = new Axioms(terms, paths.get(path).zone);
      for (List<Term> values : merged.values()) {
        axioms.learn(values.get(path), AXIOM_DEPTH);
      }
      zones.add(axioms.zone().isEmpty() ? paths.get(path).zone : axioms.zone());
    }
    // Oldest first, as in any zone.
    Set<Term> candidates = new LinkedHashSet<>();
    zones.forEach(zone -> candidates.addAll(zone.terms()));
    merged.values().forEach(candidates::addAll);
    candidates.addAll(merged.keySet());
    candidates.removeIf(term -> term.domain().range().isConstant() || term.domain().isFloating());
    List<Term> kept =
        candidates.stream().skip(Math.max(0, candidates.size() - Zone.MOST_TERMS)).toList();
    List<List<Term>> meanings =
        IntStream.range(0, paths.size())
            .mapToObj(
                path ->
                    kept.stream()
                        .map(term -> merged.containsKey(term) ? merged.get(term).get(path) : term)
                        .toList())
            .toList();
    return new Facts(
        terms,
        Zone.join(kept, zones, meanings),
        paths.stream()
            .flatMap(path -> path.unequal.stream())
            .distinct()
            .filter(claim -> paths.stream().allMatch(path -> path.holds(claim)))
            .limit(MOST_UNEQUAL)
            .toList());
  }
}
