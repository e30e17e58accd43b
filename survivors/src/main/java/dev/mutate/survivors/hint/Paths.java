package dev.mutate.survivors.hint;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.mutator.code.Code;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;

/** Questions about the ways through a method's blocks. */
final class Paths {
  private Paths() {}

  /** Whether control can come from one block to another without going round a loop. */
  static boolean leads(FlowGraph graph, int from, int to) {
    return reached(
            graph,
            from,
            (block, next) ->
                graph.place(next) > graph.place(block) && graph.place(next) <= graph.place(to))
        .contains(to);
  }

  /** Whether control can leave the method from one block without passing another. */
  static boolean canAvoid(FlowGraph graph, int from, int avoided) {
    return reached(graph, from, (block, next) -> next != avoided).stream()
        .map(block -> graph.body().at(graph.end(block) - 1))
        .anyMatch(last -> Code.endsFlow(last) && Code.targets(last).isEmpty());
  }

  private static Set<Integer> reached(
      FlowGraph graph, int from, BiPredicate<Integer, Integer> isOpen) {
    Set<Integer> met = new HashSet<>(Set.of(from));
    Deque<Integer> left = new ArrayDeque<>(met);
    while (!left.isEmpty()) {
      int block = left.remove();
      graph.successors(block).stream()
          .filter(next -> isOpen.test(block, next) && met.add(next))
          .forEach(left::add);
    }
    return met;
  }
}
