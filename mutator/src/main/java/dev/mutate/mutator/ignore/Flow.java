package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Where each instruction of a method gets its operands, and where control goes after it. The number
 * after the last instruction stands for the outside: the maker of parameters and caught exceptions,
 * and the place that a return goes to.
 */
final class Flow {
  /** Instructions times slots, which is what the analysis holds in memory. */
  private static final long MAX_CELLS = 4_000_000;

  private final Body body;
  private final Map<AbstractInsnNode, Integer> numbers = new HashMap<>();
  private final Map<AbstractInsnNode, List<? extends SourceValue>> operands = new HashMap<>();
  private final List<List<Integer>> predecessors = new ArrayList<>();

  private Flow(Body body) {
    this.body = body;
    for (int at = 0; at <= body.size(); at++) {
      numbers.put(body.at(at), at);
      predecessors.add(new ArrayList<>());
    }
    for (int at = 0; at < body.size(); at++) {
      for (int next : successors(at)) {
        predecessors.get(next).add(at);
      }
    }
  }

  /** Empty for a method that is too large to analyse. */
  static Optional<Flow> of(Body body) {
    if ((long) body.size() * (body.method().maxLocals + body.method().maxStack) > MAX_CELLS) {
      return Optional.empty();
    }
    Flow flow = new Flow(body);
    try {
      new Analyzer<>(flow.new Recorder()).analyze(body.owner().name, body.method());
      return Optional.of(flow);
    } catch (AnalyzerException | LimitExceededException tooLarge) {
      return Optional.empty();
    }
  }

  Body body() {
    return body;
  }

  int outside() {
    return body.size();
  }

  /** Exceptions aside. */
  List<Integer> successors(int at) {
    List<Integer> next = new ArrayList<>();
    Code.targets(body.at(at)).forEach(label -> next.add(body.index(label)));
    if (!Code.endsFlow(body.at(at))) {
      next.add(at + 1);
    }
    return next.isEmpty() ? List.of(outside()) : next;
  }

  List<Integer> predecessors(int at) {
    return predecessors.get(at);
  }

  int operandCount(int at) {
    return operands.getOrDefault(body.at(at), List.of()).size();
  }

  /** The instructions that may have made any operand; for a load, the stores that it may read. */
  List<Integer> inputs(int at) {
    return operands.getOrDefault(body.at(at), List.of()).stream()
        .flatMap(value -> makers(value).stream())
        .toList();
  }

  /**
   * The instructions that may have made one operand, seen through locals and casts.
   *
   * @param passesOn which other instructions give back their first operand
   */
  Set<Integer> origins(int at, int operand, IntPredicate passesOn) {
    Set<Integer> seen = new HashSet<>();
    Set<Integer> origins = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(makers(at, operand));
    while (!open.isEmpty()) {
      int maker = open.pop();
      if (!seen.add(maker)) {
        continue;
      }
      if (body.at(maker) instanceof VarInsnNode
          || body.opcode(maker) == Opcodes.CHECKCAST
          || passesOn.test(maker)) {
        open.addAll(makers(maker, 0));
      } else {
        origins.add(maker);
      }
    }
    return origins;
  }

  Set<Integer> origins(int at, int operand) {
    return origins(at, operand, maker -> false);
  }

  private List<Integer> makers(int at, int operand) {
    List<? extends SourceValue> values = operands.getOrDefault(body.at(at), List.of());
    return operand >= 0 && operand < values.size()
        ? makers(values.get(operand))
        : List.of(outside());
  }

  private List<Integer> makers(SourceValue value) {
    return value.insns.stream().map(maker -> numbers.getOrDefault(maker, outside())).toList();
  }

  /** An instruction is last interpreted with all that can reach it, so the last note stands. */
  private final class Recorder extends SourceInterpreter {
    private final AbstractInsnNode caller = new InsnNode(Opcodes.NOP);

    Recorder() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return new SourceValue(type.getSize(), caller);
    }

    @Override
    public SourceValue newExceptionValue(
        TryCatchBlockNode block, Frame<SourceValue> handler, Type type) {
      return new SourceValue(1, caller);
    }

    /** A {@code dup} or {@code swap} only moves a value. */
    @Override
    public SourceValue copyOperation(AbstractInsnNode at, SourceValue value) {
      if (!(at instanceof VarInsnNode)) {
        return value;
      }
      operands.put(at, List.of(value));
      return super.copyOperation(at, value);
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode at, SourceValue value) {
      operands.put(at, List.of(value));
      return super.unaryOperation(at, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode at, SourceValue left, SourceValue right) {
      operands.put(at, List.of(left, right));
      return super.binaryOperation(at, left, right);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode at, SourceValue array, SourceValue index, SourceValue value) {
      operands.put(at, List.of(array, index, value));
      return super.ternaryOperation(at, array, index, value);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode at, List<? extends SourceValue> values) {
      operands.put(at, values);
      return super.naryOperation(at, values);
    }
  }
}
