package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.Operator;
import java.util.Set;

/**
 * Lines of a source file, both ends included, whose mutants are ignored.
 *
 * @param operators empty for all
 */
record Span(int first, int last, Set<Operator> operators, Ignore ignore) {
  /** It covers line 0 too, and so a class without line numbers. */
  static Span wholeFile(Ignore ignore) {
    return new Span(0, Integer.MAX_VALUE, Set.of(), ignore);
  }

  Span over(int from, int to) {
    return new Span(from, to, operators, ignore);
  }

  boolean namesOperators() {
    return !operators.isEmpty();
  }

  boolean covers(int line, Operator operator) {
    return first <= line && line <= last && (operators.isEmpty() || operators.contains(operator));
  }
}
