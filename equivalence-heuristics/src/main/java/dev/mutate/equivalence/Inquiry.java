package dev.mutate.equivalence;

import dev.mutate.equivalence.analysis.Invariants;
import dev.mutate.equivalence.analysis.Neighbours;
import dev.mutate.equivalence.analysis.Twins;
import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.machine.Context;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.rules.Evidence;
import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Expressions;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** The analyses of one method, each made when a mutant first needs it. It is for one thread. */
final class Inquiry {
  private record Attempt(Context context, Optional<Invariants> invariants) {}

  private final Program program;
  private final FlowGraph graph;
  private final Function<Context, State> entry;
  private final Neighbours neighbours;
  private final Map<Set<Assumption>, Attempt> attempts = new HashMap<>();
  private @Nullable Expressions expressions;

  Inquiry(Program program, Body body, Neighbours neighbours, Function<Context, State> entry) {
    this.program = program;
    this.neighbours = neighbours;
    this.entry = entry;
    graph = new FlowGraph(body);
  }

  private Attempt attempt(Set<Assumption> assumed) {
    return attempts.computeIfAbsent(
        Set.copyOf(assumed),
        allowed -> {
          Context context = new Context(program, graph.body(), allowed, neighbours::result);
          return new Attempt(context, Invariants.of(graph, entry.apply(context)));
        });
  }

  /** The endings, if the mutant agrees with the original under these assumptions. */
  Optional<List<Twins.Ending>> agree(
      Map<Integer, List<AbstractInsnNode>> edits, Set<Assumption> assumed) {
    return attempt(assumed).invariants().flatMap(original -> Twins.agree(original, edits));
  }

  /** Those that were of any use when all were allowed. */
  Set<Assumption> used() {
    return attempt(EnumSet.allOf(Assumption.class)).context().used();
  }

  Evidence evidence(
      Operator operator, Map<Integer, List<AbstractInsnNode>> edits, Set<Assumption> assumed) {
    Invariants original = attempt(assumed).invariants().orElseThrow();
    if (expressions == null) {
      expressions = new Expressions(graph.body());
    }
    // Of the copies of a finally block, some may be out of reach.
    int at =
        edits.keySet().stream()
            .min(Comparator.comparing(each -> original.before(each).isEmpty()))
            .orElseThrow();
    return new Evidence(
        operator, original, at, agree(edits, assumed).orElseThrow(), assumed, expressions);
  }
}
