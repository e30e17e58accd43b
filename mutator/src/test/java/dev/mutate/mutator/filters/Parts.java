package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes every near miss of a method that is one small edit away, and sees which a filter minds. */
record Parts(Filter filter, ClassNode type, int method) {
  private static final Map<Integer, String> MNEMONICS = mnemonics();

  /** For an opcode, another with the same effect on the height of the stack. */
  private static final Map<Integer, Integer> TWINS =
      Map.ofEntries(
          Map.entry(Opcodes.ACONST_NULL, Opcodes.ICONST_4),
          Map.entry(Opcodes.ICONST_M1, Opcodes.ICONST_4),
          Map.entry(Opcodes.ICONST_0, Opcodes.ICONST_4),
          Map.entry(Opcodes.ICONST_1, Opcodes.ICONST_4),
          Map.entry(Opcodes.ILOAD, Opcodes.ICONST_4),
          Map.entry(Opcodes.ALOAD, Opcodes.ACONST_NULL),
          Map.entry(Opcodes.DUP, Opcodes.ACONST_NULL),
          Map.entry(Opcodes.ISTORE, Opcodes.POP),
          Map.entry(Opcodes.ASTORE, Opcodes.POP),
          Map.entry(Opcodes.POP, Opcodes.MONITORENTER),
          Map.entry(Opcodes.IADD, Opcodes.IMUL),
          Map.entry(Opcodes.LADD, Opcodes.LMUL),
          Map.entry(Opcodes.IAND, Opcodes.IMUL),
          Map.entry(Opcodes.IINC, Opcodes.NOP),
          Map.entry(Opcodes.CHECKCAST, Opcodes.NOP),
          Map.entry(Opcodes.ARRAYLENGTH, Opcodes.INEG),
          Map.entry(Opcodes.ATHROW, Opcodes.ARETURN));

  private enum Edit {
    OTHER,
    SLOT,
    NAME,
    LINE
  }

  /** Each instruction at which an edit changes the filter's marks, with the edits' initials. */
  String thatMatter() {
    MethodNode original = type.methods.get(method);
    Body body = new Body(type, original);
    BitSet marks = marks(body);
    List<String> parts = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      StringBuilder minded = new StringBuilder();
      for (Edit edit : Edit.values()) {
        MethodNode copy = copy(original);
        type.methods.set(method, copy);
        if (apply(edit, copy, body, at) && !marks(new Body(type, copy)).equals(marks)) {
          minded.append(edit.name().charAt(0));
        }
      }
      if (!minded.isEmpty()) {
        parts.add(name(body.at(at)) + ":" + minded);
      }
    }
    type.methods.set(method, original);
    return String.join(" ", parts);
  }

  private BitSet marks(Body body) {
    BitSet made = new BitSet();
    filter.markMethod(body, made);
    IntStream.range(0, body.size()).forEach(at -> filter.mark(body, at, made));
    return made;
  }

  private static MethodNode copy(MethodNode method) {
    MethodNode copy =
        new MethodNode(Opcodes.ASM9, method.access, method.name, method.desc, null, null);
    method.instructions.resetLabels();
    method.accept(copy);
    return copy;
  }

  /** False if the edit has no meaning for this instruction. */
  private static boolean apply(Edit edit, MethodNode copy, Body original, int at) {
    InsnList code = copy.instructions;
    AbstractInsnNode node = code.get(original.method().instructions.indexOf(original.at(at)));
    LabelNode start = new LabelNode();
    LabelNode end = new LabelNode();
    if (edit == Edit.OTHER) {
      return replace(code, node);
    } else if (edit == Edit.LINE) {
      code.insertBefore(node, Code.of(start, new LineNumberNode(original.line(at), start)));
      return original.line(at) > 0 && !original.startsLine(at);
    } else if (edit == Edit.NAME) {
      code.insertBefore(node, start);
      code.insert(node, end);
      copy.localVariables.add(
          0, new LocalVariableNode("own", "I", null, start, end, original.slot(at)));
    } else if (node instanceof VarInsnNode use) {
      use.var = copy.maxLocals;
    } else if (node instanceof IincInsnNode step) {
      step.var = copy.maxLocals;
    }
    return original.slot(at) >= 0;
  }

  private static boolean replace(InsnList code, AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (TWINS.containsKey(opcode)) {
      code.set(node, new InsnNode(TWINS.get(opcode)));
    } else if (node instanceof MethodInsnNode call && !call.name.equals("<init>")) {
      call.name = "other";
    } else if (node instanceof FieldInsnNode use) {
      use.name = "other";
    } else if (node instanceof TypeInsnNode use) {
      use.desc = "Other";
    } else if (node instanceof LdcInsnNode constant && constant.cst instanceof String) {
      constant.cst = "other";
    } else if (node instanceof JumpInsnNode jump && opcode != Opcodes.GOTO) {
      jump.setOpcode(opcode >= Opcodes.IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1);
    } else {
      return false;
    }
    return true;
  }

  private static String name(AbstractInsnNode node) {
    return node instanceof MethodInsnNode call ? call.name + "()" : MNEMONICS.get(node.getOpcode());
  }

  /** The instructions come last among ASM's constants, and so replace the others. */
  private static Map<Integer, String> mnemonics() {
    Map<Integer, String> names = new HashMap<>();
    for (Field field : Opcodes.class.getFields()) {
      try {
        if (field.getType() == int.class) {
          names.put(field.getInt(null), field.getName().toLowerCase(Locale.ROOT));
        }
      } catch (IllegalAccessException impossible) {
        throw new AssertionError(impossible);
      }
    }
    return names;
  }
}
