package dev.mutate.equivalence.flow;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.event.TraversalListenerAdapter;
import org.jgrapht.event.VertexTraversalEvent;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jgrapht.traverse.DepthFirstIterator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's basic blocks, each named by its first instruction, with the edges to handlers too. */
public final class FlowGraph {
  private final Body body;
  private final BitSet starts = new BitSet();
  private final Map<Integer, List<Catch>> catches = new HashMap<>();
  private final Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
  private final List<Integer> order = new ArrayList<>();
  private final Map<Integer, Loop> loops = new HashMap<>();
  private final int[] places;
  private final Liveness liveness;
  private boolean isReducible = true;

  public FlowGraph(Body body) {
    this.body = body;
    findBlocks();
    starts.stream().forEach(graph::addVertex);
    starts.stream().forEach(this::addEdges);
    sort();
    places = new int[body.size()];
    int place = 0;
    for (int block : order) {
      for (int at = block; at < end(block); at++) {
        places[at] = place++;
      }
    }
    findLoops();
    liveness = new Liveness(this, body);
  }

  private void findBlocks() {
    starts.set(0);
    for (int at = 0; at < body.size(); at++) {
      List<LabelNode> targets = Code.targets(body.at(at));
      targets.forEach(label -> starts.set(body.index(label)));
      if (!targets.isEmpty() || Code.endsFlow(body.at(at))) {
        starts.set(at + 1);
      }
    }
    for (TryCatchBlockNode range : body.method().tryCatchBlocks) {
      Stream.of(range.start, range.end, range.handler).map(body::index).forEach(starts::set);
    }
    starts.clear(body.size());
    for (TryCatchBlockNode range : body.method().tryCatchBlocks) {
      for (int block = body.index(range.start); block < body.index(range.end); block = end(block)) {
        catches
            .computeIfAbsent(block, key -> new ArrayList<>())
            .add(new Catch(body.index(range.handler), range.type));
      }
    }
  }

  private void addEdges(int block) {
    int last = end(block) - 1;
    if (!Code.endsFlow(body.at(last))) {
      graph.addEdge(block, last + 1);
    }
    Code.targets(body.at(last)).forEach(label -> graph.addEdge(block, body.index(label)));
    catches(block).forEach(each -> graph.addEdge(block, each.handler()));
  }

  private void sort() {
    DepthFirstIterator<Integer, DefaultEdge> search = new DepthFirstIterator<>(graph, 0);
    search.addTraversalListener(
        new TraversalListenerAdapter<>() {
          @Override
          public void vertexFinished(VertexTraversalEvent<Integer> event) {
            order.add(event.getVertex());
          }
        });
    Set<Integer> unreached = new HashSet<>(graph.vertexSet());
    search.forEachRemaining(unreached::remove);
    graph.removeAllVertices(unreached);
    Collections.reverse(order);
  }

  private void findLoops() {
    List<DefaultEdge> backwards =
        graph.edgeSet().stream()
            .filter(edge -> place(graph.getEdgeTarget(edge)) <= place(graph.getEdgeSource(edge)))
            .toList();
    if (backwards.isEmpty()) {
      return;
    }
    Dominators dominators = new Dominators(graph, order);
    for (DefaultEdge edge : backwards) {
      int header = graph.getEdgeTarget(edge);
      int latch = graph.getEdgeSource(edge);
      isReducible &= dominators.dominates(header, latch);
      Loop loop = loops.computeIfAbsent(header, key -> new Loop(key, new BitSet(), new BitSet()));
      Graph<Integer, DefaultEdge> upToHeader =
          new MaskSubgraph<>(graph, block -> false, each -> graph.getEdgeTarget(each) == header);
      new BreadthFirstIterator<>(new EdgeReversedGraph<>(upToHeader), latch)
          .forEachRemaining(block -> loop.instructions().set(block, end(block)));
      loop.instructions().stream()
          .filter(this::assigns)
          .forEach(at -> loop.assigned().set(body.slot(at)));
    }
  }

  public Body body() {
    return body;
  }

  /** False if some loop can be entered other than by its header, as in a Kotlin coroutine. */
  public boolean isReducible() {
    return isReducible;
  }

  /** The blocks that can be reached, each before its successors, back edges aside. */
  public List<Integer> order() {
    return order;
  }

  /** An instruction's number in that order. */
  public int place(int at) {
    return places[at];
  }

  public boolean startsBlock(int at) {
    return starts.get(at);
  }

  /** The instruction after a block. */
  public int end(int block) {
    int next = starts.nextSetBit(block + 1);
    return next < 0 ? body.size() : next;
  }

  /** The block that holds an instruction. */
  public int block(int at) {
    return starts.previousSetBit(at);
  }

  /** In rising order. A handler has the blocks of its range. */
  public List<Integer> predecessors(int block) {
    return graph.containsVertex(block)
        ? Graphs.predecessorListOf(graph, block).stream().sorted().toList()
        : List.of();
  }

  public List<Integer> successors(int block) {
    return Graphs.successorListOf(graph, block);
  }

  /** In the order in which they are tried. */
  public List<Catch> catches(int at) {
    return catches.getOrDefault(block(at), List.of());
  }

  public boolean assigns(int at) {
    return Code.isStore(body.at(at)) || body.at(at) instanceof IincInsnNode;
  }

  public @Nullable Loop loopWithHeader(int at) {
    return loops.get(at);
  }

  public Optional<Loop> innermostLoop(int at) {
    return loops.values().stream()
        .filter(loop -> loop.contains(at))
        .max(Comparator.comparing(loop -> place(loop.header())));
  }

  /** The local slots that may be read, from this instruction on, before they are stored to. */
  public BitSet live(int at) {
    return liveness.before(at);
  }
}
