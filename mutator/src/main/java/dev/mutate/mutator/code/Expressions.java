package dev.mutate.mutator.code;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.FNEG;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes the operands of a method's instructions much as its source does. */
public final class Expressions {
  private static final String UNKNOWN = "...";
  private static final int MOST_DEPTH = 4;
  private static final int MOST_QUOTED = 24;

  /** Four opcodes each from {@code iadd} on, then two each from {@code ishl} on. */
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");

  private static final List<String> BITS = List.of("<<", ">>", ">>>", "&", "|", "^");

  private final Body body;
  private final Operands operands;

  public Expressions(Body body) {
    this.body = body;
    operands = new Operands(body);
  }

  /**
   * The expression that gave a value; empty if several can have, as with {@code c ? a : b}.
   *
   * @param below 0 for the top of the stack before the instruction
   */
  public Optional<String> operand(int at, int below) {
    return Optional.of(operand(at, below, MOST_DEPTH)).filter(text -> !text.equals(UNKNOWN));
  }

  /** The call or the operation that an instruction is. */
  public String of(int at) {
    return text(at, MOST_DEPTH);
  }

  private String operand(int user, int below, int depth) {
    int maker = operands.makerBelow(user, below);
    return maker >= 0 && depth >= 0 ? text(maker, depth - 1) : UNKNOWN;
  }

  /** In parentheses, unless it is one name, call or constant. */
  private String inner(int user, int below, int depth) {
    String text = operand(user, below, depth);
    return text.replaceAll("\"[^\"]*\"|\\(.*\\)|\\[.*]", "").contains(" ")
        ? "(" + text + ")"
        : text;
  }

  private String text(int at, int depth) {
    AbstractInsnNode node = body.at(at);
    int opcode = node.getOpcode();
    if (opcode <= LDC) {
      return constant(node);
    }
    if (node instanceof VarInsnNode) {
      return variable(at);
    }
    if (node instanceof FieldInsnNode use) {
      return qualifier(at, use.owner, opcode == GETSTATIC, 0, depth) + use.name;
    }
    if (node instanceof MethodInsnNode call) {
      int count = Type.getArgumentCount(call.desc);
      return qualifier(at, call.owner, opcode == INVOKESTATIC, count, depth)
          + IntStream.range(0, count)
              .mapToObj(i -> operand(at, count - 1 - i, depth))
              .collect(Collectors.joining(", ", call.name + "(", ")"));
    }
    if (opcode >= IALOAD && opcode <= SALOAD) {
      return inner(at, 1, depth) + "[" + operand(at, 0, depth) + "]";
    }
    if ((opcode >= IADD && opcode <= DREM) || (opcode >= ISHL && opcode <= LXOR)) {
      String sign =
          opcode <= DREM ? ARITHMETIC.get((opcode - IADD) / 4) : BITS.get((opcode - ISHL) / 2);
      return inner(at, 1, depth) + " " + sign + " " + inner(at, 0, depth);
    }
    if (opcode == CHECKCAST || (opcode >= I2L && opcode <= I2S)) {
      return operand(at, 0, depth + 1);
    }
    return switch (opcode) {
      case INEG, LNEG, FNEG, DNEG -> "-" + inner(at, 0, depth);
      case ARRAYLENGTH -> inner(at, 0, depth) + ".length";
      case INSTANCEOF -> inner(at, 0, depth) + " instanceof " + simple(((TypeInsnNode) node).desc);
      case NEW -> "new " + simple(((TypeInsnNode) node).desc) + "(" + UNKNOWN + ")";
      default -> UNKNOWN;
    };
  }

  private String qualifier(int at, String owner, boolean isStatic, int receiver, int depth) {
    if (isStatic) {
      return owner.equals(body.owner().name) ? "" : simple(owner) + ".";
    }
    String object = inner(at, receiver, depth);
    return object.equals("this") ? "" : (object.equals(UNKNOWN) ? "(...)" : object) + ".";
  }

  private static String simple(String type) {
    return type.substring(Math.max(type.lastIndexOf('/'), type.lastIndexOf('$')) + 1);
  }

  /** The name of the local that an instruction uses; without debug data, one made of its slot. */
  public String variable(int at) {
    boolean isThis = body.slot(at) == 0 && (body.method().access & ACC_STATIC) == 0;
    return body.variable(at)
        .map(local -> local.name)
        .orElse(isThis ? "this" : "local" + body.slot(at));
  }

  private static String constant(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof LdcInsnNode constant) {
      String text = constant.cst.toString();
      String brief = text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + UNKNOWN : text;
      return constant.cst instanceof Number ? text : "\"" + brief + "\"";
    }
    return switch (opcode) {
      case ACONST_NULL -> "null";
      case BIPUSH, SIPUSH -> String.valueOf(((IntInsnNode) node).operand);
      case LCONST_0, LCONST_1 -> String.valueOf(opcode - LCONST_0);
      case FCONST_0, FCONST_1, FCONST_2 -> (opcode - FCONST_0) + ".0f";
      case DCONST_0, DCONST_1 -> (opcode - DCONST_0) + ".0";
      default -> String.valueOf(opcode - ICONST_0);
    };
  }
}
