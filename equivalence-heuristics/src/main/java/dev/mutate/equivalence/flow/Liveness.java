package dev.mutate.equivalence.flow;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.Arrays;
import java.util.BitSet;

/** Which locals still matter before each instruction. Any instruction may throw to its handlers. */
final class Liveness {
  private final FlowGraph graph;
  private final Body body;
  private final BitSet[] before;

  Liveness(FlowGraph graph, Body body) {
    this.graph = graph;
    this.body = body;
    before = new BitSet[body.size()];
    Arrays.fill(before, new BitSet());
    for (boolean hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (int i = graph.order().size() - 1; i >= 0; i--) {
        hasGrown |= update(graph.order().get(i));
      }
    }
  }

  BitSet before(int at) {
    return before[at];
  }

  private boolean update(int block) {
    BitSet old = before[block];
    BitSet caught = new BitSet();
    graph.catches(block).forEach(each -> caught.or(before[each.handler()]));
    BitSet live = new BitSet();
    for (int next : graph.successors(block)) {
      live.or(before[next]);
    }
    for (int at = graph.end(block) - 1; at >= block; at--) {
      int slot = body.slot(at);
      if (slot >= 0) {
        live = (BitSet) live.clone();
        live.set(slot, !Code.isStore(body.at(at)) || caught.get(slot));
      }
      before[at] = live;
    }
    return !old.equals(before[block]);
  }
}
