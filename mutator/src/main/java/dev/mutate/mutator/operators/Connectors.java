package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * {@code connector}. Where the left operand decided the result, it now goes on to the right one;
 * where it went on, it now decides the other result. That swaps {@code &&} and {@code ||} either
 * way round, and keeps the grouping.
 */
final class Connectors {
  private final Body body;
  private final Conditions conditions;
  private final Map<Integer, Connection> byMiddle;

  Connectors(Body body, Conditions conditions) {
    this.body = body;
    this.conditions = conditions;
    byMiddle =
        conditions.connections().stream()
            .collect(Collectors.toMap(Connection::middle, each -> each));
  }

  List<Change> at(int at) {
    Connection connection = byMiddle.get(at);
    if (connection == null || bindsPattern(connection.last())) {
      return List.of();
    }
    int last = connection.last();
    int otherResult =
        body.pastGotos(last + 1) == connection.shortcut() ? body.target(last) : last + 1;
    Map<Integer, Integer> newTargets = newTargets(connection, otherResult);
    if (!keepsLocalsAssigned(connection, at, otherResult)
        || !newTargets.entrySet().stream()
            .allMatch(jump -> keepsLocalsAssigned(connection, jump.getKey(), jump.getValue()))) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>();
    newTargets.forEach(
        (jump, target) -> {
          InsnList code = Code.of(new JumpInsnNode(body.opcode(jump), body.addLabel(target)));
          if (jump == at) {
            code.add(new JumpInsnNode(Opcodes.GOTO, body.addLabel(otherResult)));
          }
          edits.add(new Edit(jump, code, Infection.always()));
        });
    String description = conditions.jumpsWhenTrue(at) ? "|| became &&" : "&& became ||";
    return List.of(new Change(Operator.CONNECTOR, "", description, at, edits));
  }

  /** Each jump out of the left operand, with where it goes in the mutant. */
  private Map<Integer, Integer> newTargets(Connection connection, int otherResult) {
    int right = connection.middle() + 1;
    Map<Integer, Integer> targets = new TreeMap<>();
    for (int at = connection.first(); at < right; at++) {
      if (body.at(at) instanceof JumpInsnNode) {
        int target = body.target(at);
        if (target == right) {
          targets.put(at, otherResult);
        } else if (target <= at || target > right) {
          targets.put(at, right);
        }
      }
    }
    return targets;
  }

  /** After {@code a || x instanceof T t} there is no {@code t}. Its cast follows the jump. */
  private boolean bindsPattern(int jump) {
    return body.opcode(jump - 1) == Opcodes.INSTANCEOF
        && body.matches(jump + 1, Opcodes.ALOAD, Opcodes.CHECKCAST, Opcodes.ASTORE)
        && !body.startsLine(jump + 1);
  }

  /**
   * In {@code a && (x = f()) > 0}, a new jump must not skip an assignment that later code needs.
   */
  private boolean keepsLocalsAssigned(Connection connection, int jump, int target) {
    return IntStream.rangeClosed(connection.first(), connection.last())
        .filter(at -> Code.isStore(body.at(at)))
        .map(body::slot)
        .allMatch(
            slot -> {
              Object needed = body.state(target).local(slot);
              return Opcodes.TOP.equals(needed) || needed.equals(body.state(jump).local(slot));
            });
  }
}
