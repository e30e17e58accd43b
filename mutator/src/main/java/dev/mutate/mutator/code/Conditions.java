package dev.mutate.mutator.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The {@code &&} and {@code ||} of a method, and which way round each jump tests its condition.
 *
 * <p>Two operands are connected when the left one leaves only to the right one or to one of the
 * right one's two exits. Taking the shortest right operand and the longest left one gives Java's
 * grouping. {@code !(a && b)} compiles like {@code !a || !b}, and is read as the latter.
 */
public final class Conditions {
  private final Body body;
  private final Map<Integer, List<Integer>> jumpsTo = new HashMap<>();
  private final List<Connection> connections = new ArrayList<>();
  private final BitSet jumpsWhenTrue = new BitSet();

  public Conditions(Body body) {
    this.body = body;
    for (int i = 0; i < body.size(); i++) {
      for (LabelNode label : Code.targets(body.at(i))) {
        jumpsTo.computeIfAbsent(body.index(label), target -> new ArrayList<>()).add(i);
      }
    }
    Map<Integer, Integer> firstJumpByLast = new HashMap<>();
    for (int jump = 0; jump < body.size(); jump++) {
      if (Code.isCondition(body.at(jump))) {
        jumpsWhenTrue.set(jump, endsLoop(jump));
        connect(firstJumpByLast.getOrDefault(jump, jump), jump)
            .ifPresent(
                found -> {
                  connections.add(found);
                  firstJumpByLast.merge(found.last(), found.first(), Math::min);
                });
      }
    }
    for (int i = connections.size() - 1; i >= 0; i--) {
      Connection connection = connections.get(i);
      int last = connection.last();
      int whenTrue = body.pastGotos(jumpsWhenTrue(last) ? body.target(last) : last + 1);
      jumpsWhenTrue.set(connection.middle(), connection.shortcut() == whenTrue);
    }
  }

  public List<Connection> connections() {
    return connections;
  }

  /** Most jumps skip code when the source's condition is false. Those left of {@code ||} do not. */
  public boolean jumpsWhenTrue(int jump) {
    return jumpsWhenTrue.get(jump);
  }

  /** The test of a do-while is the last jump back to the loop's start. */
  private boolean endsLoop(int jump) {
    List<Integer> sources = jumpsTo.getOrDefault(body.target(jump), List.of());
    return body.target(jump) <= jump && sources.get(sources.size() - 1) == jump;
  }

  private Optional<Connection> connect(int first, int middle) {
    int shortcut = body.pastGotos(body.target(middle));
    int depth = body.state(middle + 1).stack().size();
    for (int at = middle + 1; at < body.size() && continuesExpression(at, depth); at++) {
      if (Code.isCondition(body.at(at)) && body.state(at + 1).stack().size() == depth) {
        boolean sharesOneExit =
            (body.pastGotos(body.target(at)) == shortcut) != (body.pastGotos(at + 1) == shortcut);
        Connection connection = new Connection(first, middle, at, shortcut);
        if (sharesOneExit && isClosed(connection)) {
          return Optional.of(connection);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * {@code if (a) if (b)} jumps just like {@code if (a && b)}; only the line table tells them
   * apart. Inside an expression, javac starts a line at a call but not at the loads before it.
   */
  private boolean continuesExpression(int at, int depth) {
    AbstractInsnNode instruction = body.at(at);
    if (body.state(at).stack().size() != depth) {
      return instruction.getOpcode() == Opcodes.GOTO || !Code.endsFlow(instruction);
    }
    boolean afterStatement =
        !(body.at(at - 1) instanceof JumpInsnNode || body.at(at - 1) instanceof IincInsnNode);
    boolean startsStatement = body.startsLine(at) && !(instruction instanceof MethodInsnNode);
    return !afterStatement && !startsStatement && !Code.endsFlow(instruction);
  }

  /**
   * Whether the right operand is entered only from the left one, and left only by its two exits.
   */
  private boolean isClosed(Connection connection) {
    int start = connection.middle() + 1;
    int last = connection.last();
    List<Integer> exits = List.of(body.pastGotos(body.target(last)), body.pastGotos(last + 1));
    for (int at = start; at <= last; at++) {
      int earliest = at == start ? connection.first() : start;
      for (int source : jumpsTo.getOrDefault(at, List.of())) {
        if (source < earliest || source >= at) {
          return false;
        }
      }
      if (body.at(at) instanceof JumpInsnNode) {
        int target = body.target(at);
        if ((target <= at || target > last) && !exits.contains(body.pastGotos(target))) {
          return false;
        }
      }
    }
    return true;
  }
}
