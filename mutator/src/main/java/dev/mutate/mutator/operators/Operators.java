package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Runs every operator over a method. */
public final class Operators {
  private static final Set<Operator> DEFAULT = Operator.parse("default");

  private Operators() {}

  /** The changes of at least these operators, by position in the bytecode, then by operator. */
  public static List<Change> changes(Body body, Set<Operator> wanted) {
    Conditions conditions = new Conditions(body);
    Comparisons comparisons = new Comparisons(body, conditions);
    List<IntFunction<List<Change>>> operators =
        new ArrayList<>(
            List.of(
                comparisons::at,
                new Arithmetic(body)::at,
                new Returns(body)::at,
                new Calls(body)::at,
                new Connectors(body, conditions)::at));
    if (!DEFAULT.containsAll(wanted)) {
      operators.addAll(beyondDefault(body, comparisons));
    }
    List<Change> changes = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      for (IntFunction<List<Change>> operator : operators) {
        changes.addAll(operator.apply(at));
      }
    }
    return changes;
  }

  /** Each of these leaves out what is the original, or another operator's mutant. */
  private static List<IntFunction<List<Change>>> beyondDefault(Body body, Comparisons comparisons) {
    Operands operands = new Operands(body);
    IntTypes types = new IntTypes(body, operands);
    Exits exits = new Exits(body);
    Assignments assignments = new Assignments(body, operands);
    Effects effects = new Effects(body, operands, assignments);
    Literals literals = new Literals(body, operands, types, exits, assignments);
    Detours detours = new Detours(body, effects, exits, literals);
    Relations relations = new Relations(body, comparisons, operands, types);
    IntPredicate decidesNothing =
        at -> Code.isCondition(body.at(at)) && detours.runAlike(at + 1, body.target(at));
    return List.of(
        at -> decidesNothing.test(at) ? List.of() : relations.at(at),
        new ForcedConditions(body, comparisons, detours)::at,
        at -> decidesNothing.test(at) ? List.of() : literals.at(at),
        assignments::at,
        new Cases(body, types, detours)::at,
        new EmptyBodies(body, effects, exits, assignments)::at);
  }
}
