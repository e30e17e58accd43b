package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What filters ask about single instructions. */
final class Shapes {
  private Shapes() {}

  /** The name of the field that is read or written, else "". */
  static String field(Body body, int at) {
    return body.at(at) instanceof FieldInsnNode field ? field.name : "";
  }

  /** The name of the method that is called, else "". */
  static String callee(Body body, int at) {
    return body.at(at) instanceof MethodInsnNode call ? call.name : "";
  }

  /** The string constant that is pushed, else "". */
  static String text(Body body, int at) {
    return body.at(at) instanceof LdcInsnNode constant && constant.cst instanceof String text
        ? text
        : "";
  }

  /** The int constant that is pushed. */
  static OptionalInt number(Body body, int at) {
    int opcode = body.opcode(at);
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return OptionalInt.of(opcode - Opcodes.ICONST_0);
    }
    if (body.at(at) instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      return OptionalInt.of(push.operand);
    }
    return body.at(at) instanceof LdcInsnNode constant && constant.cst instanceof Integer value
        ? OptionalInt.of(value)
        : OptionalInt.empty();
  }

  static boolean isNumber(Body body, int at) {
    return number(body, at).isPresent();
  }

  static boolean isLoad(Body body, int at) {
    return body.opcode(at) >= Opcodes.ILOAD && body.opcode(at) <= Opcodes.ALOAD;
  }

  static boolean isFieldWrite(Body body, int at) {
    return body.opcode(at) == Opcodes.PUTFIELD || body.opcode(at) == Opcodes.PUTSTATIC;
  }

  static boolean isSwitch(Body body, int at) {
    return body.opcode(at) == Opcodes.TABLESWITCH || body.opcode(at) == Opcodes.LOOKUPSWITCH;
  }

  /** Where a switch goes: its default first, then its cases. */
  static List<Integer> targets(Body body, int at) {
    return Code.targets(body.at(at)).stream().map(body::index).toList();
  }

  /** Whether the instruction uses a local that the compiler added. Without debug data, all do. */
  static boolean isHidden(Body body, int at) {
    // Before Java 8, javac listed some of them, as `i$` and `arr$`.
    return body.slot(at) >= 0
        && body.variable(at).filter(local -> !local.name.endsWith("$")).isEmpty();
  }

  /** The variable that a store gives its first value: its range starts only after the store. */
  static Optional<LocalVariableNode> declared(Body body, int store) {
    return Stream.ofNullable(body.method().localVariables)
        .flatMap(List::stream)
        .filter(local -> local.index == body.slot(store) && body.index(local.start) == store + 1)
        .findFirst();
  }

  /** Whether no line starts from {@code start} to before {@code end}. */
  static boolean continuesLine(Body body, int start, int end) {
    return IntStream.range(start, end).noneMatch(body::startsLine);
  }

  /** Where the value starts that {@code user} finds above this many slots of the stack. */
  static int startOfValue(Body body, int user, int depth) {
    int at = user - 1;
    while (at > 0 && body.state(at).stack().size() > depth) {
      at--;
    }
    return at;
  }

  /** The end of {@code if (r != null) r.close()} or {@code r.close()}, else {@code at}. */
  static int endOfClosing(Body body, int at, int resource) {
    int load = body.matches(at, Opcodes.ALOAD, Opcodes.IFNULL) ? at + 2 : at;
    boolean closes =
        body.slot(at) == resource && body.slot(load) == resource && body.calls(load + 1, "close");
    return closes ? load + 2 : at;
  }
}
