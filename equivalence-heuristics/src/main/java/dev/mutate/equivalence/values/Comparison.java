package dev.mutate.equivalence.values;

import java.util.List;

/** A statement about two whole numbers or two references. */
public record Comparison(Term left, Relation relation, Term right) {
  /** In the order of the JVM's jumps, where each pair is a test and its inverse. */
  public enum Relation {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_LEAST,
    GREATER,
    AT_MOST;

    public static final List<Relation> ALL = List.of(values());
  }

  /** The JVM compares longs by first making -1, 0 or 1 of them. */
  public Comparison {
    if (left.is(Operation.COMPARE) && right.domain().range().is(0)) {
      right = left.argument(1);
      left = left.argument(0);
    }
  }

  public Comparison negated() {
    return new Comparison(left, Relation.ALL.get(Relation.ALL.indexOf(relation) ^ 1), right);
  }

  public Comparison with(Relation other) {
    return new Comparison(left, other, right);
  }
}
