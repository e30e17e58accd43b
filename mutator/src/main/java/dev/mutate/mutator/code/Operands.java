package dev.mutate.mutator.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which instructions make each value on the stack, and which one takes it. Found in one pass. */
public final class Operands {
  /** An instruction takes a value as its operand of this number, counted from 0. */
  public record Use(int at, int operand) {}

  /** Stands in the second slot of a long or double. */
  private static final List<Integer> HALF = List.of(-1);

  private final Body body;
  private final Map<Integer, List<List<Integer>>> taken = new HashMap<>();
  private final Map<Integer, Use> uses = new HashMap<>();

  public Operands(Body body) {
    this.body = body;
    Map<Integer, List<List<List<Integer>>>> arriving = new HashMap<>();
    List<List<Integer>> stack = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      if (body.isJoin(at)) {
        List<List<List<Integer>>> ways = arriving.computeIfAbsent(at, key -> new ArrayList<>());
        if (!Code.endsFlow(body.at(at - 1))) {
          ways.add(stack);
        }
        stack = merge(ways, body.state(at).stack());
      }
      execute(at, stack);
      for (LabelNode label : Code.targets(body.at(at))) {
        arriving
            .computeIfAbsent(body.index(label), key -> new ArrayList<>())
            .add(List.copyOf(stack));
      }
    }
  }

  /** The instructions that may have made an operand: one for each arm of a {@code ?:}. */
  public List<Integer> makers(int at, int operand) {
    List<List<Integer>> operands = taken.getOrDefault(at, List.of());
    return operand < operands.size() ? operands.get(operand) : List.of();
  }

  /** The instruction that made an operand, or -1 unless there is just one. */
  public int maker(int at, int operand) {
    List<Integer> makers = makers(at, operand);
    return makers.size() == 1 ? makers.get(0) : -1;
  }

  /** The same, counted back from the last operand, which is on top of the stack. */
  int makerBelow(int at, int below) {
    int operand = taken.getOrDefault(at, List.of()).size() - 1 - below;
    return operand < 0 ? -1 : maker(at, operand);
  }

  /** The first use of what an instruction pushes, copies aside. It is at -1 if there is none. */
  public Use use(int at) {
    return uses.getOrDefault(at, new Use(-1, 0));
  }

  /** Whether the first operand of an instruction is {@code this}. */
  public boolean isOnThis(int at) {
    return isThis(maker(at, 0));
  }

  public boolean isThis(int at) {
    return body.opcode(at) == Opcodes.ALOAD
        && body.slot(at) == 0
        && (body.method().access & Opcodes.ACC_STATIC) == 0;
  }

  /** Whether an instruction stores an element of <code>{a, b}</code> or of variable arguments. */
  public boolean fillsNewArray(int at) {
    return body.opcode(at) >= Opcodes.IASTORE
        && body.opcode(at) <= Opcodes.SASTORE
        && makesArray(maker(at, 0))
        && body.opcode(maker(at, 1) - 1) == Opcodes.DUP;
  }

  public boolean makesArray(int at) {
    return body.opcode(at) == Opcodes.NEWARRAY || body.opcode(at) == Opcodes.ANEWARRAY;
  }

  private static List<List<Integer>> merge(List<List<List<Integer>>> ways, List<Object> types) {
    List<List<Integer>> stack = new ArrayList<>();
    for (Object type : types) {
      int slot = stack.size();
      stack.add(
          Opcodes.TOP.equals(type)
              ? HALF
              : ways.stream()
                  .filter(way -> slot < way.size())
                  .flatMap(way -> way.get(slot).stream())
                  .distinct()
                  .toList());
    }
    return stack;
  }

  private void execute(int at, List<List<Integer>> stack) {
    int opcode = body.opcode(at);
    int depth = stack.size();
    if (opcode >= Opcodes.DUP && opcode <= Opcodes.DUP2_X2) {
      int copied = (opcode - Opcodes.DUP) / 3 + 1;
      int passed = (opcode - Opcodes.DUP) % 3;
      stack.addAll(depth - copied - passed, List.copyOf(stack.subList(depth - copied, depth)));
    } else if (opcode == Opcodes.SWAP) {
      Collections.swap(stack, depth - 1, depth - 2);
    } else if (Code.endsFlow(body.at(at))) {
      int size = opcode == Opcodes.LRETURN || opcode == Opcodes.DRETURN ? 2 : 1;
      take(at, stack, opcode == Opcodes.GOTO || opcode == Opcodes.RETURN ? depth : depth - size);
    } else {
      List<Object> after = body.state(at + 1).stack();
      List<List<Integer>> pushed = List.of();
      if (pushes(body.at(at))) {
        boolean isWide = Opcodes.TOP.equals(after.get(after.size() - 1));
        pushed = isWide ? List.of(List.of(at), HALF) : List.of(List.of(at));
      }
      take(at, stack, after.size() - pushed.size());
      stack.addAll(pushed);
    }
  }

  private void take(int at, List<List<Integer>> stack, int kept) {
    if (kept == stack.size()) {
      return;
    }
    List<List<Integer>> slots = stack.subList(kept, stack.size());
    List<List<Integer>> operands = new ArrayList<>();
    for (List<Integer> makers : slots) {
      if (!makers.equals(HALF)) {
        makers.forEach(maker -> uses.putIfAbsent(maker, new Use(at, operands.size())));
        operands.add(makers);
      }
    }
    taken.put(at, operands);
    slots.clear();
  }

  private static boolean pushes(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return !call.desc.endsWith(")V");
    }
    if (instruction instanceof InvokeDynamicInsnNode call) {
      return !call.desc.endsWith(")V");
    }
    int opcode = instruction.getOpcode();
    return switch (opcode) {
      case Opcodes.NOP,
          Opcodes.IINC,
          Opcodes.PUTFIELD,
          Opcodes.PUTSTATIC,
          Opcodes.MONITORENTER,
          Opcodes.MONITOREXIT ->
          false;
      default ->
          !(instruction instanceof JumpInsnNode)
              && (opcode < Opcodes.ISTORE || opcode > Opcodes.POP2);
    };
  }
}
