package dev.mutate.mutator.code;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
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
  private final Bindings bindings;
  private final Map<Integer, Connection> byMiddle = new HashMap<>();
  private final BitSet jumpsWhenTrue = new BitSet();

  /** What follows the test of a pattern and assigns its variables, which is no statement. */
  private final BitSet binding = new BitSet();

  /** For the last jump of each compound condition, its first one. */
  private final Map<Integer, Integer> firstJumps = new HashMap<>();

  public Conditions(Body body) {
    this.body = body;
    bindings = new Bindings(body);
    for (int at = 0; at < body.size(); at++) {
      if (body.opcode(at) == Opcodes.IFEQ && !binding.get(at)) {
        binding.set(at + 1, bindings.end(at));
      }
    }
    int[] jumps = IntStream.range(0, body.size()).filter(this::isCondition).toArray();
    for (int jump : jumps) {
      joinArms(jump);
      connect(firstJump(jump), jump)
          .ifPresent(
              found -> {
                byMiddle.put(jump, found);
                firstJumps.merge(found.last(), found.first(), Math::min);
              });
    }
    for (int i = jumps.length - 1; i >= 0; i--) {
      jumpsWhenTrue.set(jumps[i], readFromLaterJumps(jumps[i]));
    }
  }

  /** The connector that follows the operand which ends in this jump. */
  public Optional<Connection> connectionAfter(int jump) {
    return Optional.ofNullable(byMiddle.get(jump));
  }

  /** Most jumps skip code when the source's condition is false. Those left of {@code ||} do not. */
  public boolean jumpsWhenTrue(int jump) {
    return jumpsWhenTrue.get(jump);
  }

  private boolean isCondition(int at) {
    return Code.isCondition(body.at(at)) && !binding.get(at);
  }

  private int firstJump(int last) {
    return firstJumps.getOrDefault(last, last);
  }

  private boolean readFromLaterJumps(int jump) {
    Connection connection = byMiddle.get(jump);
    if (connection == null) {
      // javac jumps to the body of a case when its guard holds, and `require` past its throw.
      return endsLoop(jump)
          || bindings.isNegated(jump)
          || bindings.triesNextCase(jump + 1)
          || new InlinedTests(body).isPrecondition(jump);
    }
    int last = connection.last();
    return connection.shortcut()
        == body.pastGotos(jumpsWhenTrue(last) ? body.target(last) : last + 1);
  }

  /**
   * The test of a do-while is the last jump back to the loop's start. So is an {@code if} that ends
   * a while loop with {@code return} or {@code break}, but that loop has an earlier test which
   * leaves it. ECJ puts the test of every loop at the end, and enters by a jump.
   */
  private boolean endsLoop(int jump) {
    int start = body.target(jump);
    List<Integer> sources = body.jumpsTo(start);
    if (start > jump || sources.get(sources.size() - 1) != jump) {
      return false;
    }
    IntPredicate staysInside = at -> body.target(at) >= start && body.target(at) <= jump;
    return (body.opcode(start - 1) == Opcodes.GOTO && staysInside.test(start - 1))
        || IntStream.range(start, firstJump(jump)).filter(this::isCondition).allMatch(staysInside);
  }

  /**
   * Takes {@code c ? p : q} as one operand: {@code p} and its {@code goto} exit as {@code q} does.
   */
  private void joinArms(int last) {
    for (int source : body.jumpsTo(last + 1)) {
      int skip = isCondition(source) ? source + 1 : source;
      List<Integer> choices = body.jumpsTo(skip + 1);
      if (skip < last
          && endsArm(skip)
          && exits(skip - 1).equals(exits(last))
          && !choices.isEmpty()) {
        firstJumps.merge(last, firstJump(choices.get(choices.size() - 1)), Math::min);
      }
    }
  }

  private Set<Integer> exits(int jump) {
    return Set.copyOf(List.of(body.pastGotos(body.target(jump)), body.pastGotos(jump + 1)));
  }

  /**
   * The {@code goto} of {@code if (p) break} looks alike, but there the test jumps just past it.
   */
  private boolean endsArm(int at) {
    return body.opcode(at) == Opcodes.GOTO && isCondition(at - 1) && body.target(at - 1) != at + 1;
  }

  private Optional<Connection> connect(int first, int middle) {
    int shortcut = body.pastGotos(body.target(middle));
    int depth = body.state(middle + 1).stack().size();
    for (int at = middle + 1; at < body.size() && continuesExpression(at, depth); at++) {
      if (isCondition(at) && body.state(at + 1).stack().size() == depth) {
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
    if (binding.get(at) || endsArm(at)) {
      return true;
    }
    boolean afterStatement =
        !(body.at(at - 1) instanceof JumpInsnNode
            || body.at(at - 1) instanceof IincInsnNode
            || binding.get(at - 1)
            || bindings.storesOperand(at - 1));
    boolean startsStatement = body.startsLine(at) && !(instruction instanceof MethodInsnNode);
    return !afterStatement && !startsStatement && !Code.endsFlow(instruction);
  }

  /**
   * Whether the right operand is entered only from the left one, and left only by its two exits.
   */
  private boolean isClosed(Connection connection) {
    int start = connection.middle() + 1;
    int last = connection.last();
    Set<Integer> exits = exits(last);
    for (int at = start; at <= last; at++) {
      int earliest = at == start ? connection.first() : start;
      for (int source : body.jumpsTo(at)) {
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
