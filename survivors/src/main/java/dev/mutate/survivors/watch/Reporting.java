package dev.mutate.survivors.watch;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Operands;
import dev.mutate.mutator.operators.IntTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Puts a report of its operands before an instruction. They wait in new locals meanwhile. No jump
 * is added, so the method's frames still hold.
 */
final class Reporting {
  private static final Type OBJECT = Type.getType(Object.class);

  /** In the order in which the opcodes of one operation follow each other. */
  private static final List<Type> NUMBERS =
      List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);

  private static final Map<Type, Class<?>> BOXES =
      Map.of(
          Type.BOOLEAN_TYPE,
          Boolean.class,
          Type.CHAR_TYPE,
          Character.class,
          Type.LONG_TYPE,
          Long.class,
          Type.FLOAT_TYPE,
          Float.class,
          Type.DOUBLE_TYPE,
          Double.class);

  private final Body body;
  private final Operands operands;
  private final IntTypes types;
  private final String probeClass;

  Reporting(Body body, String probeClass) {
    this.body = body;
    this.probeClass = probeClass;
    operands = new Operands(body);
    types = new IntTypes(body, operands);
  }

  void add(int at, int point) {
    int place = Jumps.comparing(body, at);
    List<Type> stack = onStack(place);
    List<InsnList> values = new ArrayList<>();
    InsnList code = new InsnList();
    InsnList reload = new InsnList();
    held(at).ifPresent(values::add);
    int slot = body.method().maxLocals;
    for (Type type : stack) {
      code.insert(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), slot));
      reload.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot));
      values.add(boxed(type, new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot)));
      slot += type.getSize();
    }
    String probe = "see";
    if (Code.isCondition(body.at(at))) {
      probe = stack.get(0).equals(OBJECT) ? "seeReferences" : "seeNumbers";
      if (stack.size() == 1) {
        values.add(boxed(stack.get(0), Code.zero(stack.get(0))));
      }
    }
    code.add(array(values));
    code.add(Code.push(point));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, probeClass, probe, "([Ljava/lang/Object;I)V", false));
    code.add(reload);
    if (body.opcode(at) == Opcodes.NEW) {
      // Frames name an unfinished object by the label just before its `new`.
      body.method().instructions.insert(body.at(at), code);
    } else {
      body.method().instructions.insertBefore(body.at(place), code);
    }
  }

  /** The operands to show, as far down as they go. */
  private List<Type> onStack(int at) {
    AbstractInsnNode node = body.at(at);
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call && !call.name.equals("<init>")) {
      return Stream.concat(
              Stream.of(OBJECT).limit(opcode == Opcodes.INVOKESTATIC ? 0 : 1),
              Stream.of(Type.getArgumentTypes(call.desc)))
          .toList();
    }
    if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
      return Collections.nCopies(
          opcode >= Opcodes.INEG ? 1 : 2, NUMBERS.get((opcode - Opcodes.IADD) % NUMBERS.size()));
    }
    if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
      Type left = NUMBERS.get((opcode - Opcodes.ISHL) % 2);
      return List.of(left, opcode <= Opcodes.LUSHR ? Type.INT_TYPE : left);
    }
    if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ICMPLE) {
      return IntStream.range(0, opcode <= Opcodes.IFLE ? 1 : 2)
          .mapToObj(operand -> types.shown(at, operand))
          .toList();
    }
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
      return List.of(Type.getReturnType(body.method().desc));
    }
    return switch (opcode) {
      case Opcodes.LCMP -> List.of(Type.LONG_TYPE, Type.LONG_TYPE);
      case Opcodes.FCMPL, Opcodes.FCMPG -> List.of(Type.FLOAT_TYPE, Type.FLOAT_TYPE);
      case Opcodes.DCMPL, Opcodes.DCMPG -> List.of(Type.DOUBLE_TYPE, Type.DOUBLE_TYPE);
      case Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE -> List.of(OBJECT, OBJECT);
      case Opcodes.IFNULL, Opcodes.IFNONNULL -> List.of(OBJECT);
      case Opcodes.PUTFIELD, Opcodes.PUTSTATIC ->
          List.of(Type.getType(((FieldInsnNode) node).desc));
      default -> List.of();
    };
  }

  /** What a variable holds before it is written, where reading it is safe. */
  private Optional<InsnList> held(int at) {
    if (body.at(at) instanceof IincInsnNode increment) {
      return Optional.of(boxed(Type.INT_TYPE, new VarInsnNode(Opcodes.ILOAD, increment.var)));
    }
    if (body.at(at) instanceof FieldInsnNode field) {
      Type type = Type.getType(field.desc);
      if (field.getOpcode() == Opcodes.PUTSTATIC) {
        return Optional.of(
            boxed(type, new FieldInsnNode(Opcodes.GETSTATIC, field.owner, field.name, field.desc)));
      }
      if (field.getOpcode() == Opcodes.PUTFIELD
          && operands.isOnThis(at)
          && body.state(at).local(0) instanceof String) {
        return Optional.of(
            boxed(
                type,
                new VarInsnNode(Opcodes.ALOAD, 0),
                new FieldInsnNode(Opcodes.GETFIELD, field.owner, field.name, field.desc)));
      }
    }
    return Optional.empty();
  }

  private static InsnList boxed(Type type, AbstractInsnNode... load) {
    InsnList code = Code.of(load);
    if (type.getSort() < Type.ARRAY) {
      Type box = Type.getType(BOXES.getOrDefault(type, Integer.class));
      if (type.equals(Type.CHAR_TYPE)) {
        // Without debug data, that it is a char is a guess.
        code.add(new InsnNode(Opcodes.I2C));
      }
      String descriptor =
          Type.getMethodDescriptor(box, BOXES.containsKey(type) ? type : Type.INT_TYPE);
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC, box.getInternalName(), "valueOf", descriptor, false));
    }
    return code;
  }

  private static InsnList array(List<InsnList> elements) {
    InsnList code =
        Code.of(
            Code.push(elements.size()),
            new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT.getInternalName()));
    for (int index = 0; index < elements.size(); index++) {
      code.add(Code.of(new InsnNode(Opcodes.DUP), Code.push(index)));
      code.add(elements.get(index));
      code.add(new InsnNode(Opcodes.AASTORE));
    }
    return code;
  }
}
