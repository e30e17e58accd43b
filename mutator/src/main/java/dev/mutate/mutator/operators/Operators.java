package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Runs every operator over a method. */
public final class Operators {
  private Operators() {}

  /** All changes, by position in the bytecode, then by operator. */
  public static List<Change> changes(Body body) {
    Conditions conditions = new Conditions(body);
    List<IntFunction<List<Change>>> operators =
        List.of(
            new Comparisons(body, conditions)::at,
            new Arithmetic(body)::at,
            new Returns(body)::at,
            new Calls(body)::at,
            new Connectors(body, conditions)::at);
    List<Change> changes = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      for (IntFunction<List<Change>> operator : operators) {
        changes.addAll(operator.apply(at));
      }
    }
    return changes;
  }
}
