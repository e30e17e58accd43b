package dev.mutate.equivalence.flow;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;

/**
 * Which blocks every path to another must pass, by the iterative algorithm of Cooper, Harvey and
 * Kennedy.
 */
final class Dominators {
  private final Map<Integer, Integer> ranks = new HashMap<>();
  private final int[] parents;

  /**
   * Finds the dominators.
   *
   * @param order the blocks that the entry reaches, in reverse postorder
   */
  Dominators(Graph<Integer, DefaultEdge> graph, List<Integer> order) {
    order.forEach(block -> ranks.put(block, ranks.size()));
    parents = new int[order.size()];
    Arrays.fill(parents, 1, parents.length, -1);
    for (boolean hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (int rank = 1; rank < parents.length; rank++) {
        int parent =
            Graphs.predecessorListOf(graph, order.get(rank)).stream()
                .mapToInt(this::rank)
                .filter(before -> parents[before] >= 0)
                .reduce(this::nearestCommon)
                .orElseThrow();
        hasChanged |= parent != parents[rank];
        parents[rank] = parent;
      }
    }
  }

  int rank(int block) {
    return requireNonNull(ranks.get(block));
  }

  boolean dominates(int block, int other) {
    return nearestCommon(rank(block), rank(other)) == rank(block);
  }

  private int nearestCommon(int first, int second) {
    int a = first;
    int b = second;
    while (a != b) {
      if (a > b) {
        a = parents[a];
      } else {
        b = parents[b];
      }
    }
    return a;
  }
}
