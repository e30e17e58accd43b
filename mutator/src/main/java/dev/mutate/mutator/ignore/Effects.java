package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The instructions of a method that matter in themselves, and those that only fill an array,
 * builder or collection which the method made, and so matter when that does.
 */
final class Effects {
  private static final Pattern CONTAINER =
      Pattern.compile(
          "java/lang/String(Builder|Buffer)"
              + "|java/util/(StringJoiner|ArrayList|LinkedList|(Linked)?Hash(Map|Set)|Tree(Map|Set))");
  private static final Set<String> FILLING =
      Set.of("append", "insert", "setLength", "deleteCharAt", "add", "addAll", "put", "next");

  private final Flow flow;
  private final Body body;
  private final BitSet arguments;
  private final BitSet lenient;
  private final BitSet effects = new BitSet();
  private final Map<Integer, List<Integer>> fillers = new HashMap<>();

  /**
   * Sorts the instructions.
   *
   * @param arguments the code between the start of an ignored call and the call
   * @param lenient where a call with a result is taken to change nothing, unless its name says so
   */
  Effects(Flow flow, BitSet arguments, BitSet lenient) {
    this.flow = flow;
    this.arguments = arguments;
    this.lenient = lenient;
    body = flow.body();
    for (int at = 0; at < body.size(); at++) {
      Set<Integer> filled = filledBy(at);
      for (int object : filled) {
        fillers.computeIfAbsent(object, key -> new ArrayList<>()).add(at);
      }
      effects.set(at, filled.isEmpty() && isEffect(at));
    }
  }

  BitSet all() {
    return (BitSet) effects.clone();
  }

  List<Integer> fillersOf(int allocation) {
    return fillers.getOrDefault(allocation, List.of());
  }

  private Set<Integer> filledBy(int at) {
    if (!isArrayStore(at) && !isFillingCall(at) && !body.calls(at, "<init>")) {
      return Set.of();
    }
    Set<Integer> objects = flow.origins(at, 0, maker -> body.calls(maker, "append"));
    boolean isHarmlessConstructor = body.calls(at, "<init>") && lenient.get(at);
    return objects.stream()
            .allMatch(
                made ->
                    isContainer(made)
                        || (isHarmlessConstructor && body.opcode(made) == Opcodes.NEW))
        ? objects
        : Set.of();
  }

  private boolean isFillingCall(int at) {
    return body.at(at) instanceof MethodInsnNode call
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && FILLING.contains(call.name);
  }

  private boolean isArrayStore(int at) {
    return body.opcode(at) >= Opcodes.IASTORE && body.opcode(at) <= Opcodes.SASTORE;
  }

  private boolean isContainer(int made) {
    return switch (body.opcode(made)) {
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> true;
      case Opcodes.NEW -> CONTAINER.matcher(((TypeInsnNode) body.at(made)).desc).matches();
      default -> body.calls(made, "iterator");
    };
  }

  private boolean isEffect(int at) {
    int opcode = body.opcode(at);
    if (body.at(at) instanceof MethodInsnNode call) {
      return !isImplicitCheck(at, call) && mayChangeState(at, call);
    }
    if (Code.isStore(body.at(at)) || opcode == Opcodes.IINC) {
      // An assignment as an argument copies its value first. A pattern's binding does not.
      boolean isCopy = body.opcode(at - 1) == Opcodes.DUP || body.opcode(at - 1) == Opcodes.DUP2;
      return arguments.get(at) && (isCopy || opcode == Opcodes.IINC);
    }
    return isArrayStore(at)
        || returnsValue(body, at)
        || opcode == Opcodes.PUTFIELD
        || opcode == Opcodes.PUTSTATIC
        || opcode == Opcodes.ATHROW
        || opcode == Opcodes.MONITORENTER
        || opcode == Opcodes.MONITOREXIT;
  }

  static boolean returnsValue(Body body, int at) {
    return body.opcode(at) >= Opcodes.IRETURN && body.opcode(at) <= Opcodes.ARETURN;
  }

  /** javac checks the receiver of {@code x::method}, and Kotlin the values that come from Java. */
  private boolean isImplicitCheck(int at, MethodInsnNode call) {
    return (call.owner.equals("kotlin/jvm/internal/Intrinsics") && call.name.startsWith("check"))
        || (body.opcode(at - 1) == Opcodes.DUP
            && body.opcode(at + 1) == Opcodes.POP
            && (call.name.equals("requireNonNull") || call.name.equals("getClass")));
  }

  private boolean mayChangeState(int at, MethodInsnNode call) {
    if (call.desc.endsWith(")V")
        || body.opcode(at + 1) == Opcodes.POP
        || body.opcode(at + 1) == Opcodes.POP2) {
      return true;
    }
    return lenient.get(at)
        ? CallNames.isCommand(call)
        : !CallNames.isQuery(call) || takesLambda(flow, at);
  }

  static boolean takesLambda(Flow flow, int call) {
    return IntStream.range(0, flow.operandCount(call))
        .boxed()
        .flatMap(operand -> flow.origins(call, operand).stream())
        .anyMatch(
            maker ->
                flow.body().at(maker) instanceof InvokeDynamicInsnNode made
                    && ClassCode.implementation(made).isPresent());
  }
}
