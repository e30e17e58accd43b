package dev.mutate.equivalence.analysis;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.machine.Context;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Facts;
import dev.mutate.equivalence.values.Range;
import dev.mutate.equivalence.values.Term;
import dev.mutate.mutator.code.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What the methods around one method say: the results of those that it calls, and the arguments of
 * those that call it. Each of them is analysed by itself, so the cost does not spread. Any thread
 * may use this.
 */
public final class Neighbours {
  private static final int MOST_CALLERS = 8;
  private static final int MOST_PARAMETERS = 8;

  private final Program program;
  private final Map<Routine, Domain> results = new ConcurrentHashMap<>();

  public Neighbours(Program program) {
    this.program = program;
  }

  private Optional<Invariants> alone(Routine routine, Function<Routine, Domain> callees) {
    if (routine.has(ACC_NATIVE | ACC_ABSTRACT) || !Invariants.mayFit(program.body(routine))) {
      return Optional.empty();
    }
    Body body = program.body(routine);
    Context context = new Context(program, body, Set.of(), callees);
    return Invariants.of(new FlowGraph(body), State.atEntry(context));
  }

  private static Domain declared(Routine routine) {
    return Domain.of(Type.getReturnType(routine.method().desc));
  }

  /** All that a method may return. */
  public Domain result(Routine routine) {
    Domain declared = declared(routine);
    boolean mayBeNarrower =
        declared.isReference() || (declared.isWhole() && !declared.equals(Domain.BOOLEAN));
    return mayBeNarrower ? results.computeIfAbsent(routine, this::findResult) : declared;
  }

  private Domain findResult(Routine routine) {
    Domain declared = declared(routine);
    return alone(routine, Neighbours::declared).stream()
        .flatMap(
            each ->
                before(each, node -> node.getOpcode() >= IRETURN && node.getOpcode() <= ARETURN))
        .map(state -> state.facts().range(state.peek(0)))
        .reduce(Range::union)
        .filter(range -> range.isWithin(declared.range()))
        .map(range -> new Domain(declared.kind(), range))
        .orElse(declared);
  }

  private static Stream<State> before(Invariants method, Predicate<AbstractInsnNode> kind) {
    Body body = method.graph().body();
    return IntStream.range(0, body.size())
        .filter(at -> kind.test(body.at(at)))
        .boxed()
        .flatMap(at -> method.before(at).stream());
  }

  /**
   * The start of the analysed method, on the arguments that its callers can pass.
   *
   * @param analysed keeps the callers' analyses for the next question on this thread
   */
  public State atEntry(Context context, Map<Routine, Optional<Invariants>> analysed) {
    State entry = State.atEntry(context);
    Routine routine = context.routine();
    List<Routine> callers = program.calls().callers(routine);
    Type[] types = Type.getArgumentTypes(routine.method().desc);
    if (callers.isEmpty()
        || callers.size() > MOST_CALLERS
        || types.length == 0
        || types.length > MOST_PARAMETERS
        || !context.assumes(Assumption.PRIVATE)) {
      return entry;
    }
    List<State> calls = new ArrayList<>();
    for (Routine caller : callers) {
      Optional<Invariants> known =
          analysed.computeIfAbsent(caller, key -> alone(key, this::result));
      if (known.isEmpty()) {
        return entry;
      }
      before(
              known.get(),
              node ->
                  node instanceof MethodInsnNode call
                      && routine.equals(program.classes().routine(call)))
          .forEach(calls::add);
    }
    return calls.isEmpty() ? entry : narrowed(entry, types, calls);
  }

  private static State narrowed(State entry, Type[] types, List<State> calls) {
    List<Term> parameters =
        IntStream.range(0, entry.frame().getLocals())
            .mapToObj(entry::rootLocal)
            .filter(local -> !local.equals(entry.terms().nothing()))
            .toList();
    int first = parameters.size() - types.length;
    List<Term> own = measures(entry, types, i -> parameters.get(first + i));
    List<List<Term>> passed =
        calls.stream()
            .map(call -> measures(call, types, i -> call.peek(types.length - 1 - i)))
            .toList();
    Facts facts = entry.facts();
    for (int x = 1; x < own.size(); x++) {
      for (int y = 0; y < x; y++) {
        Range range = null;
        for (int call = 0; call < calls.size(); call++) {
          Range here =
              calls.get(call).facts().difference(passed.get(call).get(x), passed.get(call).get(y));
          range = range == null ? here : range.union(here);
        }
        facts = facts.and(own.get(x), own.get(y), requireNonNull(range));
      }
    }
    return entry.with(facts);
  }

  /** Zero, the arguments that facts can be about, and their lengths. */
  private static List<Term> measures(State state, Type[] types, IntFunction<Term> argument) {
    List<Term> measures = new ArrayList<>(List.of(state.terms().zero()));
    for (int i = 0; i < types.length; i++) {
      Domain domain = Domain.of(types[i]);
      if (!domain.isFloating()) {
        measures.add(argument.apply(i));
      }
      if (types[i].getSort() == Type.ARRAY || domain.equals(Domain.STRING)) {
        measures.add(state.terms().length(argument.apply(i)));
      }
    }
    return measures;
  }
}
