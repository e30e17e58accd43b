package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Operands;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The source behind the instructions of one method. */
public final class Alignment {
  private final Body body;
  private final Node declaration;
  private final Map<Integer, Anchor> anchors = new HashMap<>();
  private final IdentityHashMap<Node, List<Integer>> byNode = new IdentityHashMap<>();
  private final BitSet unboxingLines = new BitSet();
  private @Nullable Operands operands;

  Alignment(Body body, Node declaration, Map<Integer, List<Anchor>> candidates) {
    this.body = body;
    this.declaration = declaration;
    Set<Node> unsure = Collections.newSetFromMap(new IdentityHashMap<>());
    candidates.forEach(
        (at, each) -> {
          if (!each.stream().allMatch(each.get(0)::isSameAs)) {
            each.forEach(anchor -> unsure.add(anchor.node()));
          }
        });
    candidates.forEach(
        (at, each) -> {
          if (!unsure.contains(each.get(0).node())) {
            anchors.put(at, each.get(0));
            byNode.computeIfAbsent(each.get(0).node(), node -> new ArrayList<>()).add(at);
          }
        });
    for (int at = 0; at < body.size(); at++) {
      if (Instructions.unboxes(body.at(at))) {
        unboxingLines.set(body.line(at));
      }
    }
  }

  public Body body() {
    return body;
  }

  public Operands operands() {
    if (operands == null) {
      operands = new Operands(body);
    }
    return operands;
  }

  /** The method, constructor or lambda; the class, for code that has no declaration of its own. */
  public Node declaration() {
    return declaration;
  }

  /** Empty for an instruction that the source does not show, or that several pieces could be. */
  public Optional<Anchor> anchor(int at) {
    return Optional.ofNullable(anchors.get(at));
  }

  /** The instructions made from a node: several in a {@code finally} block. */
  public List<Integer> copies(Node node, Anchor.Role role) {
    return byNode.getOrDefault(node, List.of()).stream()
        .filter(at -> anchor(at).orElseThrow().role() == role)
        .toList();
  }

  /** Whether the statement around a node may unbox a value, which fails on null. */
  public boolean mayUnbox(Node node) {
    if (unboxingLines.isEmpty() || unboxingLines.get(0)) {
      return !unboxingLines.isEmpty();
    }
    Node whole = node;
    while (whole instanceof Expression && parent(whole) instanceof Expression around) {
      whole = around;
    }
    int found = unboxingLines.nextSetBit(Nodes.firstLine(parent(whole)));
    return found >= 0 && found <= Nodes.lastLine(whole);
  }
}
