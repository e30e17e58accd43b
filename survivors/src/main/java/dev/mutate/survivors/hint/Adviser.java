package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Hint;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Status;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.Excerpt;
import dev.mutate.survivors.watch.Observation;
import dev.mutate.survivors.watch.Watch;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes the hints of one module. It first says which methods to {@linkplain #watches watch}; a
 * hint can do without what they show, but then has no values.
 */
public final class Adviser {
  /** Tests of these methods rarely guard what users rely on. */
  private static final Set<String> MINOR = Set.of("toString", "hashCode");

  private final Reach reach;
  private final Methods methods;
  private final Usages usages;
  private final ReachHints unreached;
  private final Callers callers;
  private final Map<String, JudgedMutant> judged = new LinkedHashMap<>();
  private final Map<Routine, Observation> observations = new HashMap<>();
  private final Map<Routine, Boolean> unchecked = new HashMap<>();

  /** The place of a mutant that its hint tells of, and what there is to say of it alone. */
  private record Spot(Evidence evidence, Placed placed, Draft draft) {}

  /**
   * Reads the module.
   *
   * @param faults those of a class, by its internal name
   */
  public Adviser(
      List<JudgedMutant> mutants,
      Program program,
      Function<String, List<Fault>> faults,
      Function<Mutant, Optional<Excerpt>> excerpts,
      Reach reach) {
    this.reach = reach;
    mutants.forEach(each -> judged.put(each.mutant().id(), each));
    methods = new Methods(program, faults, excerpts);
    usages = new Usages(program.classes());
    unreached = new ReachHints(reach, usages, methods);
    callers = new Callers(reach, usages, methods);
  }

  public List<Watch> watches() {
    Watches watches = new Watches(reach);
    for (JudgedMutant missed : judged.values().stream().filter(JudgedMutant::isMissed).toList()) {
      for (MethodCode code : methods.holding(missed.mutant())) {
        for (Placed placed : places(code, missed.mutant()).toList()) {
          if (missed.verdict().status() == Status.SURVIVED) {
            watches.addValues(code, placed);
          } else {
            unreached.goals(code, placed).forEach(goal -> watches.addWay(goal.code(), goal.at()));
          }
        }
      }
    }
    return watches.all();
  }

  private static Stream<Placed> places(MethodCode code, Mutant mutant) {
    return code.mutants().filter(each -> each.mutant().id().equals(mutant.id()));
  }

  /** To be called before the first hint. */
  public void learn(Watch watch, Observation observation) {
    observations.put(watch.method(), observation);
  }

  private Evidence evidence(MethodCode code) {
    return new Evidence(code, reach, observations.getOrDefault(code.routine(), Observation.NONE));
  }

  /** For a mutant that survived or is not covered. */
  public Hint hint(JudgedMutant missed) {
    Spot spot = spot(missed);
    MethodCode code = spot.evidence().code();
    Draft draft = spot.draft();
    Hint.Kind kind = draft.kind();
    String text =
        draft.text()
            + callers.route(code.routine(), draft.witnesses())
            + callers.use(code.routine(), draft.witnesses());
    String cause = draft.cause();
    if (draft.lacksAssertion() && isUnchecked(code)) {
      text =
          (kind == Hint.Kind.UNCHECKED_METHOD
                  ? ""
                  : "The tests notice no mutant of " + Words.method(code.routine()) + ". ")
              + text;
      kind = Hint.Kind.UNCHECKED_METHOD;
      cause = code.cause("");
    } else if (kind == Hint.Kind.UNCHECKED_CALL) {
      cause =
          usages
              .callee((MethodInsnNode) code.body().at(spot.placed().at()))
              .filter(callee -> callee.method().instructions.size() > 0)
              .map(methods::of)
              .filter(this::isUnchecked)
              .map(callee -> callee.cause(""))
              .orElse(cause);
    }
    boolean isMinor =
        missed.equivalence() != null
            || MINOR.contains(code.routine().method().name)
            || ((code.routine().method().access | code.routine().owner().access)
                    & Opcodes.ACC_DEPRECATED)
                != 0;
    return new Hint(
        kind, text, draft.witnesses().name(), cause, isMinor ? draft.weight() / 2 : draft.weight());
  }

  /** Of the copies that the compiler made, it takes the one that the most tests come to. */
  private Spot spot(JudgedMutant missed) {
    return methods.holding(missed.mutant()).stream()
        .flatMap(
            code -> places(code, missed.mutant()).map(placed -> Map.entry(evidence(code), placed)))
        .max(
            Comparator.comparingInt(
                each -> Evidence.testsOf(each.getKey().at(each.getValue().at())).cardinality()))
        .map(
            best ->
                new Spot(
                    best.getKey(),
                    best.getValue(),
                    missed.verdict().status() == Status.SURVIVED
                        ? survivor(best.getKey(), best.getValue())
                        : unreached.hint(best.getKey(), best.getValue(), this::evidence)))
        .orElseThrow();
  }

  private Draft survivor(Evidence seen, Placed placed) {
    MethodCode code = seen.code();
    ConditionHints conditions = new ConditionHints(seen, code, placed);
    ValueHints values = new ValueHints(seen, code, placed, usages);
    CallHints calls = new CallHints(seen, code, placed, usages);
    int jump = Code.isCondition(code.body().at(placed.at())) ? placed.at() : placed.at() + 1;
    return switch (placed.mutant().operator()) {
      case BOUNDARY, NEGATE, RELATIONAL, FORCE_CONDITION -> conditions.comparison();
      case CONNECTOR -> conditions.connector();
      case SWITCH -> conditions.label();
      case LITERAL ->
          Code.isCondition(code.body().at(jump)) && seen.infecting(placed).isEmpty()
              ? conditions.bound(jump)
              : values.literal();
      case MATH -> values.math();
      case INCREMENT -> values.increment();
      case INVERT_SIGN -> values.sign();
      case RETURN_CONSTANT -> values.result();
      case REMOVE_ASSIGNMENT -> values.assignment();
      case REMOVE_CALL, REMOVE_UNUSED_CALL -> calls.call();
      case EMPTY_BODY -> calls.body();
    };
  }

  /**
   * Whether all its mutants are missed, though tests run into several of them or its empty body.
   */
  private boolean isUnchecked(MethodCode code) {
    return unchecked.computeIfAbsent(
        code.routine(),
        key -> {
          List<Mutant> all =
              code.mutants()
                  .map(Placed::mutant)
                  .filter(each -> !each.isIgnored())
                  .distinct()
                  .toList();
          List<JudgedMutant> missed =
              all.stream()
                  .flatMap(each -> Stream.ofNullable(judged.get(each.id())))
                  .filter(JudgedMutant::isMissed)
                  .toList();
          return missed.size() == all.size()
              && missed.stream()
                      .map(each -> spot(each).draft())
                      .filter(Draft::lacksAssertion)
                      .mapToInt(draft -> draft.kind() == Hint.Kind.UNCHECKED_METHOD ? 2 : 1)
                      .sum()
                  >= 2;
        });
  }
}
