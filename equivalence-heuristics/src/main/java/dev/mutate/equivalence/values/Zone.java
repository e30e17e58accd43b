package dev.mutate.equivalence.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Upper bounds on the differences of terms, as in {@code i - n <= -1}, closed under their
 * consequences. Row 0 stands for zero, so it holds each term's own range. A term that has no row
 * has the range of its domain.
 */
final class Zone {
  /** Past this, the oldest term is forgotten. */
  static final int MOST_TERMS = 32;

  static final Zone ANYTHING = new Zone(new Term[0], new long[] {0});

  /** Holds no value: the facts contradict each other. */
  static final Zone EMPTY = new Zone(new Term[0], new long[] {-1});

  private final Term[] terms;
  private final long[] bounds;

  /**
   * The marks of its terms. Most terms that are looked up have no row, and this says so at once.
   */
  private final long marks;

  private Zone(Term[] terms, long[] bounds) {
    this.terms = terms;
    this.bounds = bounds;
    long all = 0;
    for (Term term : terms) {
      all |= term.mark();
    }
    marks = all;
  }

  boolean isEmpty() {
    return bounds[0] < 0;
  }

  List<Term> terms() {
    return Arrays.asList(terms);
  }

  private int row(Term term) {
    for (int i = (marks & term.mark()) == 0 ? -1 : terms.length - 1; i >= 0; i--) {
      if (terms[i].equals(term)) {
        return i + 1;
      }
    }
    return 0;
  }

  Range range(Term term) {
    int row = row(term);
    return row == 0
        ? term.domain().range()
        : new Range(-bounds[row], bounds[row * (terms.length + 1)]);
  }

  Range difference(Term x, Term y) {
    int rowX = row(x);
    int rowY = row(y);
    return new Range(-upper(y, rowY, x, rowX), upper(x, rowX, y, rowY));
  }

  private long upper(Term x, int rowX, Term y, int rowY) {
    if (x.equals(y)) {
      return 0;
    }
    long bound = bounds[rowX * (terms.length + 1) + rowY];
    bound = rowX == 0 ? Range.add(bound, x.domain().range().high()) : bound;
    return rowY == 0 ? Range.add(bound, -y.domain().range().low()) : bound;
  }

  /** With {@code x - y} in this range. */
  Zone with(Term x, Term y, Range difference) {
    return withAtMost(x, y, difference.high()).withAtMost(y, x, -difference.low());
  }

  private Zone withAtMost(Term x, Term y, long limit) {
    if (limit >= Range.NONE || isEmpty()) {
      return this;
    }
    Range known = difference(x, y);
    if (known.high() <= limit) {
      return this;
    }
    if (known.low() > limit) {
      return EMPTY;
    }
    Zone wider = including(x, y).including(y, x);
    int rowX = wider.row(x);
    int rowY = wider.row(y);
    // Only a constant has no row now.
    long bound = rowX == 0 ? Range.add(limit, -x.domain().range().low()) : limit;
    return wider.tightened(
        rowX, rowY, rowY == 0 ? Range.add(bound, y.domain().range().high()) : bound);
  }

  private Zone tightened(int x, int y, long limit) {
    int size = terms.length + 1;
    long[] next = bounds.clone();
    for (int from = 0; from < size; from++) {
      long toY = Range.add(bounds[from * size + x], limit);
      if (toY < bounds[from * size + y]) {
        for (int to = 0; to < size; to++) {
          next[from * size + to] =
              Math.min(next[from * size + to], Range.add(toY, bounds[y * size + to]));
        }
      }
    }
    return new Zone(terms, next);
  }

  private Zone including(Term term, Term kept) {
    Range range = term.domain().range();
    if (range.isConstant() || row(term) > 0) {
      return this;
    }
    if (terms.length == MOST_TERMS) {
      List<Term> rest = new ArrayList<>(terms());
      rest.remove(terms[0].equals(kept) ? 1 : 0);
      return join(rest, List.of(this), List.of(rest)).including(term, kept);
    }
    int old = terms.length + 1;
    int size = old + 1;
    long[] next = new long[size * size];
    for (int i = 0; i < old; i++) {
      System.arraycopy(bounds, i * old, next, i * size, old);
      next[i * size + old] = Range.add(bounds[i * old], -range.low());
      next[old * size + i] = Range.add(bounds[i], range.high());
    }
    Term[] more = Arrays.copyOf(terms, old);
    more[old - 1] = term;
    return new Zone(more, next);
  }

  /**
   * What all these zones say.
   *
   * @param terms of the result, none a constant
   * @param meanings for each zone, what those terms stand for there
   */
  static Zone join(List<Term> terms, List<Zone> zones, List<List<Term>> meanings) {
    int size = terms.size() + 1;
    long[] bounds = new long[size * size];
    Arrays.fill(bounds, -Range.NONE);
    bounds[0] = 0;
    for (int each = 0; each < zones.size(); each++) {
      Zone zone = zones.get(each);
      List<Term> meant = meanings.get(each);
      int[] rows = meant.stream().mapToInt(zone::row).toArray();
      for (int x = 1; x < size; x++) {
        Range range = zone.range(meant.get(x - 1));
        bounds[x * size] = Math.max(bounds[x * size], range.high());
        bounds[x] = Math.max(bounds[x], -range.low());
        for (int y = 1; y < size; y++) {
          long bound = zone.upper(meant.get(x - 1), rows[x - 1], meant.get(y - 1), rows[y - 1]);
          bounds[x * size + y] = Math.max(bounds[x * size + y], bound);
        }
      }
    }
    return new Zone(terms.toArray(Term[]::new), bounds);
  }
}
