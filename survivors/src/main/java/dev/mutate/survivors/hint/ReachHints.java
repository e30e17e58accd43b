package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Hint;
import dev.mutate.model.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hints for mutants that no test reaches. */
record ReachHints(Reach reach, Usages usages, Methods methods) {
  private static final int MOST_CALLERS = 3;

  /** An instruction that tests would have to reach, in a method that they run. */
  record Goal(MethodCode code, int at) {}

  private boolean isEntered(Routine method) {
    return !reach.entering().apply(method).isEmpty();
  }

  /** The mutant itself, or the nearest calls that lead to its method. */
  List<Goal> goals(MethodCode code, Placed placed) {
    if (isEntered(code.routine())) {
      return List.of(new Goal(code, placed.at()));
    }
    return usages.above(code.routine(), caller -> !isEntered(caller)).stream()
        .filter(call -> isEntered(call.caller()))
        .limit(MOST_CALLERS)
        .flatMap(
            call -> {
              MethodCode caller = methods.of(call.caller());
              return IntStream.range(0, caller.body().size())
                  .filter(at -> usages.mayCall(caller.body().at(at), call.callee()))
                  .limit(1)
                  .mapToObj(at -> new Goal(caller, at));
            })
        .toList();
  }

  Draft hint(Evidence own, Placed placed, Function<MethodCode, Evidence> evidence) {
    MethodCode code = own.code();
    Approach inside = Approach.to(own, placed.at());
    if (isEntered(code.routine()) && !(own.isWhole() && own.reaching(0).isEmpty())) {
      Witnesses nearest = inside.witnesses(reach.entering().apply(code.routine()));
      return new Draft(
          Hint.Kind.NOT_REACHED,
          "No test reaches this part of %s. %s Add a case%s."
              .formatted(
                  Words.method(code.routine()),
                  inside.barrier(nearest),
                  task(inside.needs(true), code, placed)),
          nearest,
          inside.cause(),
          Draft.USUAL);
    }
    String uncalled = "No test runs " + Words.method(code.routine());
    for (Goal goal : isEntered(code.routine()) ? List.<Goal>of() : goals(code, placed)) {
      Evidence caller = evidence.apply(goal.code());
      String name = Words.method(goal.code().routine());
      if (caller.reaching(goal.at()).isEmpty()) {
        Approach outside = Approach.to(caller, goal.at());
        Witnesses nearest = outside.witnesses(reach.entering().apply(goal.code().routine()));
        List<String> needs =
            Stream.concat(outside.needs(true).stream(), inside.needs(false).stream()).toList();
        return new Draft(
            Hint.Kind.NOT_REACHED,
            "%s. The way to it is through %s. %s Add a case%s."
                .formatted(uncalled, name, outside.barrier(nearest), task(needs, code, placed)),
            nearest,
            outside.cause(),
            Draft.USUAL);
      }
      if (Words.isLambda(code.routine())) {
        Witnesses makers = caller.visitors(goal.at());
        return new Draft(
            Hint.Kind.NOT_REACHED,
            "%s, though it is made in %s. Add a case that has it called%s."
                .formatted(uncalled, makers.text(), task(inside.needs(false), code, placed)),
            makers,
            code.cause(""),
            Draft.USUAL);
      }
    }
    return direct(own, uncalled, task(inside.needs(false), code, placed));
  }

  /** For a method that no test comes near to calling. */
  private Draft direct(Evidence own, String uncalled, String task) {
    Routine method = own.code().routine();
    Routine door =
        Stream.concat(
                Stream.of(method),
                usages.above(method, caller -> !Usages.isCallable(caller)).stream()
                    .map(Usages.Call::caller))
            .filter(Usages::isCallable)
            .findFirst()
            .orElse(method);
    String advice = "Call it";
    if (!door.equals(method)) {
      advice = "Get there through " + Words.method(door);
    } else if (!Usages.isCallable(method)) {
      advice = "No call to it is in sight, so it may be dead code. If not, have it run";
    }
    return new Draft(
        Hint.Kind.NOT_REACHED,
        uncalled + ". " + advice + task.replaceFirst("^ where", " so that") + ".",
        own.witnesses(reach.near(method)),
        MethodCode.cause(door, ""),
        Draft.USUAL);
  }

  /** What a test must bring about, and what it must check to kill this mutant. */
  private static String task(List<String> needs, MethodCode code, Placed placed) {
    List<String> all = new ArrayList<>(needs);
    String outcome = Words.outcome(code.routine());
    String check =
        switch (placed.mutant().operator()) {
          case RETURN_CONSTANT -> "that " + outcome + " is " + Words.otherThan(placed.variant());
          case REMOVE_CALL, REMOVE_UNUSED_CALL -> "the effect of " + code.text(placed.at());
          case MATH, INVERT_SIGN -> "what depends on " + code.text(placed.at());
          case NEGATE, CONNECTOR, FORCE_CONDITION, RELATIONAL -> {
            Comparison comparison = Comparison.at(code, placed.at());
            yield outcome
                + " both where "
                + comparison.is(comparison.whenTrue())
                + " and where "
                + comparison.is(comparison.whenTrue().others());
          }
          default -> outcome;
        };
    if (placed.mutant().operator() == Operator.BOUNDARY) {
      all.add(Comparison.at(code, placed.at()).is(Orders.EQUAL));
    }
    return (all.isEmpty() ? "" : " where " + Words.all(all.stream().distinct().toList()))
        + ", and check "
        + check;
  }
}
