package dev.mutate.mutator.operators;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Operands;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells booleans, chars and numbers apart, by where a value comes from or where it goes. */
public final class IntTypes {
  private final Body body;
  private final Operands operands;
  private final IntType[] made;
  private final Map<Integer, IntType> parameters = new HashMap<>();
  private final Map<Integer, List<LocalVariableNode>> variables;

  public IntTypes(Body body, Operands operands) {
    this.body = body;
    this.operands = operands;
    variables =
        Stream.ofNullable(body.method().localVariables)
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(local -> local.index));
    int slot = (body.method().access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(body.method().desc)) {
      parameters.put(slot, IntType.of(parameter.getDescriptor()));
      slot += parameter.getSize();
    }
    made = new IntType[body.size()];
    Arrays.fill(made, IntType.UNKNOWN);
    // Without debug data, a local is taken to be what was last put into it.
    Map<Integer, IntType> stored = new HashMap<>();
    for (int at = 0; at < body.size(); at++) {
      switch (body.opcode(at)) {
        case Opcodes.IINC -> stored.put(body.slot(at), IntType.INT);
        case Opcodes.ISTORE -> stored.put(body.slot(at), widened(ofOperand(at, 0)));
        case Opcodes.ILOAD ->
            made[at] = declared(at).or(stored.getOrDefault(body.slot(at), IntType.UNKNOWN));
        default -> made[at] = madeBy(at);
      }
    }
  }

  /** The type of an operand, by what made it. */
  IntType ofOperand(int at, int operand) {
    return operands.makers(at, operand).stream()
        .map(maker -> made[maker])
        .filter(type -> type != IntType.UNKNOWN)
        .reduce((first, second) -> first == second ? first : widened(first))
        .orElse(IntType.UNKNOWN);
  }

  /** How to show an operand that the JVM holds as an int: as a boolean, a char or an int. */
  public Type shown(int at, int operand) {
    return switch (ofOperand(at, operand)) {
      case BOOLEAN -> Type.BOOLEAN_TYPE;
      case CHAR -> Type.CHAR_TYPE;
      default -> Type.INT_TYPE;
    };
  }

  /** Whether a conditional jump compares numbers, and not booleans or references. */
  public boolean comparesNumbers(int jump) {
    int opcode = body.opcode(jump);
    return opcode <= Opcodes.IF_ICMPLE
        && (Comparisons.isOrdering(opcode) || ofOperand(jump, 0).or(ofOperand(jump, 1)).isNumber());
  }

  public boolean wantsBoolean(Operands.Use use) {
    return wanted(use) == IntType.BOOLEAN;
  }

  /** The type that the source must have for an operand. */
  IntType wanted(Operands.Use use) {
    int at = use.at();
    AbstractInsnNode user = body.at(at);
    int opcode = user.getOpcode();
    if (user instanceof MethodInsnNode call) {
      return argument(call.desc, use.operand() - (opcode == Opcodes.INVOKESTATIC ? 0 : 1));
    }
    if (user instanceof InvokeDynamicInsnNode call) {
      return argument(call.desc, use.operand());
    }
    if (user instanceof FieldInsnNode field) {
      return IntType.of(field.desc);
    }
    if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
      IntType otherwise = Comparisons.isOrdering(opcode) ? IntType.INT : IntType.UNKNOWN;
      return ofOperand(at, 1 - use.operand()).or(otherwise);
    }
    return switch (opcode) {
      case Opcodes.IRETURN -> result(body.method().desc);
      case Opcodes.ISTORE -> declared(at);
      case Opcodes.BASTORE, Opcodes.CASTORE, Opcodes.SASTORE ->
          use.operand() == 2 ? element(at, 3) : IntType.INT;
      case Opcodes.IAND, Opcodes.IOR, Opcodes.IXOR -> made[at];
      case Opcodes.IFEQ, Opcodes.IFNE -> ofOperand(at, 0);
      default -> IntType.INT;
    };
  }

  /** The source variable that an instruction uses. Its scope starts after its first store. */
  Optional<LocalVariableNode> variable(int at) {
    return variables.getOrDefault(body.slot(at), List.of()).stream()
        .filter(local -> body.index(local.start) <= at + 1 && at < body.index(local.end))
        .findFirst();
  }

  boolean knowsVariables() {
    return !variables.isEmpty();
  }

  private IntType declared(int at) {
    return variable(at)
        .map(local -> IntType.of(local.desc))
        .orElseGet(() -> parameters.getOrDefault(body.slot(at), IntType.UNKNOWN));
  }

  private IntType madeBy(int at) {
    AbstractInsnNode instruction = body.at(at);
    if (instruction instanceof MethodInsnNode call) {
      return result(call.desc);
    }
    if (instruction instanceof FieldInsnNode field) {
      return IntType.of(field.desc);
    }
    return switch (instruction.getOpcode()) {
      case Opcodes.ICONST_0, Opcodes.ICONST_1, Opcodes.INVOKEDYNAMIC -> IntType.UNKNOWN;
      case Opcodes.INSTANCEOF -> IntType.BOOLEAN;
      case Opcodes.BALOAD, Opcodes.CALOAD, Opcodes.SALOAD -> element(at, 2);
      case Opcodes.I2B -> IntType.BYTE;
      case Opcodes.I2C -> IntType.CHAR;
      case Opcodes.I2S -> IntType.SHORT;
      case Opcodes.IAND, Opcodes.IOR, Opcodes.IXOR ->
          widened(ofOperand(at, 0).or(ofOperand(at, 1)));
      default -> IntType.INT;
    };
  }

  private IntType element(int at, int slotsFromTop) {
    List<Object> stack = body.state(at).stack();
    return stack.get(stack.size() - slotsFromTop) instanceof String array
        ? IntType.of(array.substring(1))
        : IntType.UNKNOWN;
  }

  private static IntType widened(IntType type) {
    return type.isNumber() ? IntType.INT : type;
  }

  private static IntType result(String descriptor) {
    return IntType.of(descriptor.substring(descriptor.lastIndexOf(')') + 1));
  }

  private static IntType argument(String descriptor, int index) {
    return index < 0
        ? IntType.UNKNOWN
        : IntType.of(Type.getArgumentTypes(descriptor)[index].getDescriptor());
  }
}
