package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * {@code connector}. Where the left operand decided the result, it now goes on to the right one;
 * where it went on, it now decides the other result. That swaps {@code &&} and {@code ||} either
 * way round, and keeps the grouping.
 */
record Connectors(Body body, Conditions conditions) {
  List<Change> at(int at) {
    Connection connection = conditions.connectionAfter(at).orElse(null);
    if (connection == null || bindsPattern(connection)) {
      return List.of();
    }
    int last = connection.last();
    int otherResult =
        body.pastGotos(last + 1) == connection.shortcut() ? body.target(last) : last + 1;
    if (!keepsLocalsAssigned(connection, otherResult)) {
      return List.of();
    }
    String description = conditions.jumpsWhenTrue(at) ? "|| became &&" : "&& became ||";
    return List.of(
        new Change(Operator.CONNECTOR, "", description, at, () -> edits(connection, otherResult)));
  }

  private List<Edit> edits(Connection connection, int otherResult) {
    List<Edit> edits = new ArrayList<>();
    newTargets(connection, otherResult)
        .forEach(
            (jump, target) -> {
              InsnList code = Code.of(new JumpInsnNode(body.opcode(jump), body.addLabel(target)));
              if (jump == connection.middle()) {
                code.add(new JumpInsnNode(Opcodes.GOTO, body.addLabel(otherResult)));
              }
              edits.add(new Edit(jump, code, Infection.always()));
            });
    return edits;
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

  /** With the other connector, there is no {@code t} beside or after {@code x instanceof T t}. */
  private boolean bindsPattern(Connection connection) {
    Bindings bindings = new Bindings(body);
    return bindings.follows(connection.middle()) || bindings.follows(connection.last());
  }

  /**
   * In {@code a && (x = f()) > 0}, a new jump must not skip an assignment that later code needs.
   */
  private boolean keepsLocalsAssigned(Connection connection, int otherResult) {
    return IntStream.rangeClosed(connection.first(), connection.last())
        .filter(at -> Code.isStore(body.at(at)))
        .map(body::slot)
        .distinct()
        .allMatch(
            slot ->
                fits(slot, connection.middle(), otherResult)
                    && newTargets(connection, otherResult).entrySet().stream()
                        .allMatch(jump -> fits(slot, jump.getKey(), jump.getValue())));
  }

  /** Without the class hierarchy, a subtype is not known to fit; {@code null} fits any class. */
  private boolean fits(int slot, int jump, int target) {
    Object present = body.state(jump).local(slot);
    Object needed = body.state(target).local(slot);
    return Opcodes.TOP.equals(needed)
        || needed.equals(present)
        || (Opcodes.NULL.equals(present) && needed instanceof String);
  }
}
