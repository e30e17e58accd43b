package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Accessors that the source does not write out, and the field writes that it does not show. */
final class KotlinProperties implements Filter {
  /** An internal name ends in its module, and one with a value class in a hash. */
  private static final Pattern GETTER = Pattern.compile("(?:get|(?=is))([^$-]+)([$-].*)?");

  /** A companion's fields are in the class around it. */
  private static final Pattern COMPANIONS_FIELD = Pattern.compile("access\\$(?:get)?(.+)\\$cp");

  @Override
  public void markMethod(Body body, BitSet made) {
    if (isDefaultSetter(body) || isDefaultGetter(body)) {
      made.set(0, body.size());
    }
  }

  @Override
  public void mark(Body body, int at, BitSet made) {
    String field = Shapes.field(body, at);
    if (field.equals("$$delegatedProperties")) {
      // The table is filled first of all, and then read by a constant index.
      made.set(
          Shapes.isFieldWrite(body, at) ? 0 : at,
          body.opcode(at + 2) == Opcodes.AALOAD ? at + 2 : at + 1);
    } else if (isStep(body, at) || (Shapes.isFieldWrite(body, at) && storesParameter(body, at))) {
      made.set(at);
    }
  }

  private static boolean isDefaultSetter(Body body) {
    return Declarations.hasLocal(body.method(), "<set-?>"::equals);
  }

  /** It returns the property's field, checks that for {@code lateinit}, or asks a delegate. */
  private static boolean isDefaultGetter(Body body) {
    if (!body.method().desc.startsWith("()")) {
      return false;
    }
    int read = body.opcode(0) == Opcodes.ALOAD ? 1 : 0;
    Matcher accessor = COMPANIONS_FIELD.matcher(Shapes.callee(body, read));
    String field = accessor.matches() ? accessor.group(1) : Shapes.field(body, read);
    Matcher getter = GETTER.matcher(body.method().name);
    String property = getter.matches() ? getter.group(1) : body.method().name;
    if (field.equalsIgnoreCase(property + "$delegate")) {
      return true;
    }
    boolean isNamedSo = getter.matches() && field.equalsIgnoreCase(property);
    return (body.size() == read + 2 || checksLateinit(body, read))
        && (isNamedSo || isInitializedOnItsLine(body, field));
  }

  private static boolean checksLateinit(Body body, int read) {
    return body.size() <= read + 10
        && body.calls(body.size() - 3, "throwUninitializedPropertyAccessException");
  }

  /** This tells a getter that {@code @JvmName} has renamed. */
  private static boolean isInitializedOnItsLine(Body body, String field) {
    for (MethodNode method : body.owner().methods) {
      int line = -1;
      for (AbstractInsnNode node :
          method.name.startsWith("<") ? method.instructions : List.<AbstractInsnNode>of()) {
        if (node instanceof LineNumberNode number) {
          line = number.line;
        } else if (line == body.line(0)
            && node instanceof FieldInsnNode use
            && use.name.equals(field)) {
          return true;
        }
      }
    }
    return false;
  }

  /** For {@code x++}, the old value waits in a local, and the source shows no 1. */
  private static boolean isStep(Body body, int at) {
    return (body.matches(at, Opcodes.ICONST_1, Opcodes.IADD)
            || body.matches(at, Opcodes.ICONST_M1, Opcodes.IADD)
            || isLongStep(body, at))
        && Shapes.isHidden(body, at - 1)
        && (body.slot(at - 2) == body.slot(at - 1) || body.slot(at - 3) == body.slot(at - 1));
  }

  private static boolean isLongStep(Body body, int at) {
    boolean isMinusOne = body.at(at) instanceof LdcInsnNode constant && constant.cst.equals(-1L);
    return (isMinusOne || body.opcode(at) == Opcodes.LCONST_1)
        && body.opcode(at + 1) == Opcodes.LADD;
  }

  /** A {@code var} parameter. Unlike other constructors, the primary one ends on its first line. */
  private static boolean storesParameter(Body body, int at) {
    return body.method().name.equals("<init>")
        && body.line(body.size() - 1) <= body.line(at)
        && Shapes.isLoad(body, at - 1)
        && body.variable(at - 1)
            .filter(local -> local.name.equals(Shapes.field(body, at)))
            .isPresent();
  }
}
