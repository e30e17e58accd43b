package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import org.jspecify.annotations.Nullable;

/**
 * The piece of source behind an instruction.
 *
 * @param detail for a test that is made against 0 without pushing it, that operand; for a constant
 *     that joins several literals, the first of them
 * @param jumpsWhenTrue for a test, whether its jump is taken when the node is true
 */
public record Anchor(Role role, Node node, @Nullable Expression detail, boolean jumpsWhenTrue) {
  /** Tells apart the instructions that one node gives, as {@code n += 1} adds and writes. */
  public enum Role {
    CONSTANT,
    OPERATION,
    TEST,
    CALL,
    WRITE,
    RETURN,
    SWITCH,
    LAMBDA,
    BODY
  }

  public Anchor(Role role, Node node) {
    this(role, node, null, false);
  }

  boolean isSameAs(Anchor other) {
    return role == other.role && same(node, other.node) && same(detail, other.detail);
  }
}
