package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.user;
import static java.util.Objects.requireNonNullElse;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import dev.mutate.mutator.code.Operands;
import dev.mutate.mutator.operators.Literal;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.match.Instructions;
import dev.mutate.survivors.diff.syntax.JavaFile;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code literal}. The new value keeps the type of the old, on which an overload may depend. */
record LiteralEdits(Spot spot) {
  Optional<Excerpt> change() {
    Expression shown = shown();
    if (shown == null
        || (user(shown) instanceof VariableDeclarator variable && Names.canBeConstant(variable))) {
      // A constant's declaration stands for all of its uses, and the mutant for none.
      return Optional.empty();
    }
    Object old = Instructions.constant(spot.body().at(spot.at())).orElse(0);
    if (old instanceof String text) {
      Expression first = requireNonNullElse(spot.anchor().detail(), shown);
      JavaFile file = spot.file();
      return excerpt(
          spot.patch()
              .replace(file.start(first), file.end(shown), text.isEmpty() ? "\"x\"" : "\"\""),
          shown);
    }
    return spelled(shown, old)
        .flatMap(
            text -> {
              boolean isUnary = text.startsWith("-") || text.startsWith("(");
              int precedence = isUnary ? Precedence.UNARY : Precedence.PRIMARY;
              return excerpt(spot.patch().replace(shown, text, precedence), shown);
            });
  }

  private Optional<Excerpt> excerpt(Patch patch, Expression shown) {
    return Optional.of(new Excerpt(patch.toEdit(), spot.file().plain(shown), List.of()));
  }

  /** The 0 in {@code i > 0} and the 2 in {@code i += 2} are part of another instruction. */
  private @Nullable Expression shown() {
    if (spot.role(Anchor.Role.OPERATION)) {
      return spot.node() instanceof AssignExpr update
          ? bare(update.getValue())
          : bare(((BinaryExpr) spot.node()).getRight());
    }
    return spot.role(Anchor.Role.TEST) ? spot.anchor().detail() : (Expression) spot.node();
  }

  private Optional<String> spelled(Expression shown, Object old) {
    String described = spot.becomes();
    if (described.equals("true") || described.equals("false")) {
      return Optional.of(described);
    }
    Number value = value(described, old);
    if (shown.isBooleanLiteralExpr()) {
      boolean isTruthValue = value.intValue() == 0 || value.intValue() == 1;
      return isTruthValue ? Optional.of(String.valueOf(value.intValue() == 1)) : Optional.empty();
    }
    if (LiteralValues.of(shown).isPresent()) {
      return Optional.of(likeLiteral(shown, value));
    }
    return mayBeBoolean(shown, old)
        ? Optional.empty()
        : Optional.of(inTypeOfUse(shown, value, described.startsWith("'")));
  }

  private Number value(String described, Object old) {
    if (spot.body().at(spot.at()) instanceof IincInsnNode increment) {
      boolean subtracts =
          spot.node() instanceof AssignExpr update
              ? update.getOperator() == AssignExpr.Operator.MINUS
              : ((BinaryExpr) spot.node()).getOperator() == BinaryExpr.Operator.MINUS;
      return Integer.parseInt(described) * (subtracts == (increment.incr < 0) ? 1 : -1);
    }
    if (described.startsWith("'")) {
      String escaped = described.substring(1, described.length() - 1);
      return (Number) LiteralValues.of(new CharLiteralExpr(escaped)).orElseThrow();
    }
    if (old instanceof Float) {
      return Float.valueOf(described);
    }
    if (old instanceof Double) {
      return Double.valueOf(described);
    }
    return old instanceof Long
        ? (Number) Long.valueOf(described)
        : (Number) Integer.valueOf(described);
  }

  /** Without debug data, nothing tells whether a name stands for 1 or for {@code true}. */
  private boolean mayBeBoolean(Expression shown, Object old) {
    List<LocalVariableNode> locals = spot.body().method().localVariables;
    Expression user = user(shown) instanceof Expression around ? around : shown;
    return (old.equals(0) || old.equals(1))
        && (locals == null || locals.isEmpty())
        && !spot.role(Anchor.Role.OPERATION)
        && !(user instanceof NodeWithArguments || user.isArrayAccessExpr())
        && !(user instanceof BinaryExpr binary
            && Precedence.of(binary.getOperator()) >= Precedence.of(BinaryExpr.Operator.LESS));
  }

  private String likeLiteral(Expression shown, Number value) {
    Object written = LiteralValues.of(shown).orElseThrow();
    long whole = value.longValue();
    if (!LiteralValues.isWhole(written) || !LiteralValues.gives(whole, value)) {
      boolean isFloat = written instanceof Float && LiteralValues.gives(value.floatValue(), value);
      return typed(isFloat ? (Number) value.floatValue() : value);
    }
    if (shown.isCharLiteralExpr() && whole == (char) whole) {
      return character((char) whole);
    }
    String suffix = written instanceof Long || whole != (int) whole ? "L" : "";
    String text = spot.file().text(shown);
    if (whole < 0 || !text.toLowerCase(Locale.ROOT).startsWith("0x")) {
      return whole + suffix;
    }
    String digits = Long.toHexString(whole);
    boolean isLower = text.chars().anyMatch(digit -> digit >= 'a' && digit <= 'f');
    return "0x" + (isLower ? digits : digits.toUpperCase(Locale.ROOT)) + suffix;
  }

  /** The class file holds a byte, a short and a char as an int. */
  private String inTypeOfUse(Expression shown, Number value, boolean isChar) {
    if (!(value instanceof Integer number)) {
      return typed(value);
    }
    String type = shown instanceof CastExpr cast ? cast.getType().asString() : parameterType(shown);
    if ((isChar || type.equals("char")) && number == (char) number.intValue()) {
      return character((char) number.intValue());
    }
    boolean isNarrow =
        (type.equals("byte") && number == number.byteValue())
            || (type.equals("short") && number == number.shortValue());
    return isNarrow ? "(" + type + ") " + number : number.toString();
  }

  private String parameterType(Expression shown) {
    if (!spot.role(Anchor.Role.CONSTANT) || user(shown) instanceof ArrayInitializerExpr) {
      return "";
    }
    Operands.Use use = spot.alignment().operands().use(spot.at());
    if (spot.body().opcode(use.at()) == Opcodes.BASTORE
        || spot.body().opcode(use.at()) == Opcodes.SASTORE) {
      // Variable arguments are not narrowed as an assigned constant is.
      return spot.body().opcode(use.at()) == Opcodes.BASTORE ? "byte" : "short";
    }
    if (!(spot.body().at(use.at()) instanceof MethodInsnNode call)) {
      return "";
    }
    int index = use.operand() - (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
    return Type.getArgumentTypes(call.desc)[index].getClassName();
  }

  private static String typed(Number value) {
    return value + (value instanceof Long ? "L" : value instanceof Float ? "f" : "");
  }

  /** In ASCII, since the file's encoding may hold no more. */
  private static String character(char value) {
    return "'"
        + (value > '~' ? "\\u%04x".formatted((int) value) : Literal.escape(value, '\''))
        + "'";
  }
}
