package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.user;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.mutate.mutator.code.Body;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.match.Instructions;
import dev.mutate.survivors.diff.syntax.JavaFile;
import dev.mutate.survivors.diff.syntax.Nodes;
import dev.mutate.survivors.diff.syntax.Signs;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code math}, {@code increment} and {@code invert-sign}. */
record ArithmeticEdits(Spot spot) {
  Optional<Excerpt> swap() {
    if (!spot.role(Anchor.Role.OPERATION)) {
      return Optional.empty();
    }
    Patch patch = spot.patch();
    JavaFile file = spot.file();
    if (spot.node() instanceof BinaryExpr binary) {
      patch.swap(binary, swapped(binary.getOperator()));
    } else if (spot.node() instanceof AssignExpr update) {
      Operator operator = update.getOperator().toBinaryOperator().orElseThrow();
      int start = file.tokenAfter(update.getTarget());
      patch.replace(
          start,
          start + update.getOperator().asString().length(),
          swapped(operator).asString() + "=");
    } else if (spot.node() instanceof UnaryExpr unary && Nodes.isStep(unary)) {
      int start = unary.isPrefix() ? file.start(unary) : file.end(unary) - 2;
      patch.replace(start, start + 2, unary.getOperator().asString().equals("++") ? "--" : "++");
    } else {
      drop((UnaryExpr) spot.node(), patch);
    }
    return spot.excerpt(patch, spot.node());
  }

  private Operator swapped(Operator operator) {
    if (spot.body().opcode(spot.at()) == Opcodes.IINC) {
      // The description gives the sign of the step, which `i += -2` does not share.
      return operator == Operator.PLUS ? Operator.MINUS : Operator.PLUS;
    }
    // `x ^ -1` is described as `~x`.
    return operator == Operator.XOR ? Operator.BINARY_AND : Signs.of(spot.becomes());
  }

  /** A sign also unboxes its operand and makes an int of a char, which a plus keeps up. */
  private void drop(UnaryExpr unary, Patch patch) {
    boolean isMinus = unary.getOperator() == UnaryExpr.Operator.MINUS;
    int maker = spot.at() - (isMinus ? 1 : 2);
    if (!Instructions.unboxes(spot.body().at(maker))
        && (isUsedAsNumber(unary) || isWide(unary, maker))) {
      int start = spot.file().start(unary);
      patch.replace(start, start + 1, "");
    } else {
      patch.replace(unary, "+" + spot.file().text(unary.getExpression()), Precedence.UNARY);
    }
  }

  private static boolean isUsedAsNumber(UnaryExpr unary) {
    return user(unary) instanceof BinaryExpr binary
        ? binary.getOperator() != Operator.PLUS
        : user(unary) instanceof ArrayAccessExpr;
  }

  /** Whether the operand is surely an int or wider. */
  private boolean isWide(UnaryExpr unary, int maker) {
    Body body = spot.body();
    int opcode = body.opcode(spot.at());
    if ((opcode != Opcodes.INEG && opcode != Opcodes.IXOR)
        || bare(unary.getExpression()).isBinaryExpr()) {
      return true;
    }
    if (bare(unary.getExpression()).isCastExpr() || body.isJoin(maker + 1)) {
      return false;
    }
    AbstractInsnNode instruction = body.at(maker);
    return (instruction instanceof MethodInsnNode call && call.desc.endsWith(")I"))
        || (instruction instanceof FieldInsnNode field && field.desc.equals("I"))
        || instruction.getOpcode() == Opcodes.IALOAD
        || instruction.getOpcode() == Opcodes.ARRAYLENGTH
        || body.variable(maker).filter(local -> local.desc.equals("I")).isPresent();
  }
}
