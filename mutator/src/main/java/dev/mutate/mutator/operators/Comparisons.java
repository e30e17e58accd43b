package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.InlinedTests;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code boundary} and {@code negate}. */
public record Comparisons(Body body, Conditions conditions) {
  /** In the order of the opcodes from {@code ifeq} on; each pair is a test and its inverse. */
  private static final List<String> SIGNS = List.of("==", "!=", "<", ">=", ">", "<=");

  List<Change> at(int at) {
    if (!Code.isCondition(body.at(at))) {
      return List.of();
    }
    int opcode = body.opcode(at);
    int source = source(at);
    Change negate =
        Change.of(
            Operator.NEGATE,
            describeNegation(at, source),
            jump(at, inverse(opcode), Infection.always()));
    if (!isOrdering(opcode)) {
      return List.of(negate);
    }
    int moved = moveBoundary(opcode);
    String description = sign(source) + " became " + sign(moveBoundary(source));
    Edit edit = jump(at, moved, Infection.comparison(opcode, moved));
    return List.of(Change.of(Operator.BOUNDARY, description, edit), negate);
  }

  /** The jump that is taken when the source's condition is true. */
  public int source(int at) {
    return jumpsWhenTrue(at) ? body.opcode(at) : inverse(body.opcode(at));
  }

  /** The source's condition, as far as it is known. */
  String text(int at) {
    int source = source(at);
    if (source == Opcodes.IFEQ || source == Opcodes.IFNE) {
      Optional<String> flag = booleanName(at - 1);
      if (flag.isPresent()) {
        return (source == Opcodes.IFEQ ? "!" : "") + flag.get();
      }
      if (!isSurelyNumber(at - 1)) {
        return "condition";
      }
    }
    return "a " + sign(source) + (source >= Opcodes.IFNULL ? " null" : " b");
  }

  Edit jump(int at, int opcode, Infection infection) {
    return new Edit(
        at, Code.of(new JumpInsnNode(opcode, ((JumpInsnNode) body.at(at)).label)), infection);
  }

  /**
   * A comparison is false on NaN, so the compiler's choice of {@code cmpg} gives away {@code <}.
   */
  private boolean jumpsWhenTrue(int at) {
    int opcode = body.opcode(at);
    if (!comparesFloats(at) || !isOrdering(opcode)) {
      return conditions.jumpsWhenTrue(at);
    }
    boolean sourceIsLess =
        body.opcode(at - 1) == Opcodes.FCMPG || body.opcode(at - 1) == Opcodes.DCMPG;
    return sourceIsLess == sign(opcode).startsWith("<");
  }

  boolean comparesFloats(int at) {
    return body.opcode(at - 1) >= Opcodes.FCMPL && body.opcode(at - 1) <= Opcodes.DCMPG;
  }

  private String describeNegation(int at, int source) {
    String sign = sign(source);
    if (comparesFloats(at) && isOrdering(source)) {
      return "a " + sign + " b became !(a " + sign + " b)";
    }
    if (source == Opcodes.IFEQ || source == Opcodes.IFNE) {
      Optional<String> flag = booleanName(at - 1);
      if (flag.isPresent()) {
        String name = flag.get();
        return source == Opcodes.IFNE ? name + " became !" + name : "!" + name + " became " + name;
      }
      if (!isSurelyNumber(at - 1)) {
        return "condition negated";
      }
    }
    String operand = source >= Opcodes.IFNULL ? " null" : "";
    return sign + operand + " became " + sign(inverse(source)) + operand;
  }

  private Optional<String> booleanName(int producer) {
    AbstractInsnNode instruction = body.at(producer);
    if (instruction instanceof MethodInsnNode call && call.desc.endsWith(")Z")) {
      return Optional.of(call.name + "()");
    }
    if (instruction instanceof FieldInsnNode field && field.desc.equals("Z")) {
      return Optional.of(field.name);
    }
    if (instruction.getOpcode() == Opcodes.INSTANCEOF) {
      return Optional.of("instanceof");
    }
    return body.variable(producer)
        .filter(local -> local.desc.equals("Z"))
        .map(local -> local.name)
        .or(() -> new InlinedTests(body).endingAt(producer).map(call -> call.name() + "()"));
  }

  /** The JVM has one type for booleans and ints, so only some instructions tell which it is. */
  private boolean isSurelyNumber(int producer) {
    int opcode = body.opcode(producer);
    return body.at(producer) instanceof MethodInsnNode
        || body.at(producer) instanceof FieldInsnNode
        || body.variable(producer).isPresent()
        || opcode == Opcodes.ARRAYLENGTH
        || (opcode >= Opcodes.IADD && opcode <= Opcodes.LUSHR)
        || (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG);
  }

  private static int position(int opcode) {
    return opcode >= Opcodes.IFNULL
        ? opcode - Opcodes.IFNULL
        : (opcode - Opcodes.IFEQ) % SIGNS.size();
  }

  public static String sign(int opcode) {
    return SIGNS.get(position(opcode));
  }

  static boolean isOrdering(int opcode) {
    return position(opcode) >= 2;
  }

  static int inverse(int opcode) {
    return opcode - position(opcode) + (position(opcode) ^ 1);
  }

  /** {@code <} and {@code <=} are at positions 2 and 5, {@code >=} and {@code >} at 3 and 4. */
  static int moveBoundary(int opcode) {
    return opcode - position(opcode) + (7 - position(opcode));
  }
}
