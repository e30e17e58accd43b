package dev.mutate.history;

import dev.mutate.model.Mutant;
import dev.mutate.model.Scope;
import java.util.List;

/** What the last complete runs found of one mutant. */
record Row(
    String id,
    String className,
    String method,
    String descriptor,
    String operator,
    Outcome outcome) {
  enum Outcome {
    KILLED,
    MISSED,
    /** The mutant was there, but no run has judged it. */
    UNKNOWN
  }

  static Row of(Mutant mutant, Outcome outcome) {
    return new Row(
        mutant.id(),
        mutant.className(),
        mutant.method(),
        mutant.descriptor(),
        mutant.operator().label(),
        outcome);
  }

  /** What it shares with the mutants whose ids follow from their order. */
  List<String> likes() {
    return List.of(className, method, descriptor, operator);
  }

  boolean isIn(Scope scope) {
    return scope.isSureToHave(id, className, method, descriptor, operator);
  }
}
