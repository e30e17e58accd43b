package dev.mutate.survivors.hint;

import dev.mutate.model.Hint;

/** A hint that does not yet know of the other mutants in its method. See {@link Hint}. */
record Draft(Hint.Kind kind, String text, Witnesses witnesses, String cause, int weight) {
  /** A wrong answer or decision gets past the tests. */
  static final int HIGH = 10;

  /** A likely slip has no test: an edge, or an effect. */
  static final int RAISED = 8;

  static final int USUAL = 6;

  /** The change is often harmless. */
  static final int LOW = 4;

  Draft withCause(String other) {
    return new Draft(kind, text, witnesses, other, weight);
  }

  /** Whether the tests run into the change, and only an assertion is missing. */
  boolean lacksAssertion() {
    return kind != Hint.Kind.NOT_REACHED && kind != Hint.Kind.NOT_INFECTED;
  }
}
