package dev.mutate.mutator.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A method's real instructions, numbered from 0. Labels, line numbers and frames are not counted.
 * Numbers out of range read as {@code nop}, so that patterns need no bounds checks.
 */
public final class Body {
  private static final AbstractInsnNode OUTSIDE = new InsnNode(Opcodes.NOP);

  private final ClassNode owner;
  private final MethodNode method;
  private final List<AbstractInsnNode> instructions = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final Map<LabelNode, Integer> labels = new HashMap<>();
  private final Map<Integer, List<Integer>> jumpsTo = new HashMap<>();
  private final BitSet lineStarts = new BitSet();
  private final BitSet joins = new BitSet();
  private final BitSet inlined = new BitSet();
  private final List<State> states;
  private final Handlers handlers;

  public Body(ClassNode owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    states = State.of(owner, method);
    SourceMap source = new SourceMap(owner);
    int line = 0;
    boolean isInlined = source.line(0).isEmpty();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode label) {
        labels.put(label, size());
      } else if (node instanceof LineNumberNode number) {
        OptionalInt own = source.line(number.line);
        line = own.orElse(number.line);
        isInlined = own.isEmpty();
        lineStarts.set(size());
      } else if (node instanceof FrameNode) {
        joins.set(size());
      } else {
        inlined.set(size(), isInlined);
        instructions.add(node);
        lines.add(line);
      }
    }
    for (int at = 0; at < size(); at++) {
      for (LabelNode label : Code.targets(at(at))) {
        jumpsTo.computeIfAbsent(index(label), target -> new ArrayList<>()).add(at);
      }
    }
    handlers = new Handlers(method.tryCatchBlocks.stream().map(this::range).toList());
  }

  private Handlers.Range range(TryCatchBlockNode block) {
    return new Handlers.Range(index(block.start), index(block.end), index(block.handler));
  }

  public ClassNode owner() {
    return owner;
  }

  public MethodNode method() {
    return method;
  }

  public Handlers handlers() {
    return handlers;
  }

  public int size() {
    return instructions.size();
  }

  public AbstractInsnNode at(int index) {
    return index >= 0 && index < size() ? instructions.get(index) : OUTSIDE;
  }

  public int opcode(int index) {
    return at(index).getOpcode();
  }

  /** Whether the instructions from {@code index} on have these opcodes. */
  public boolean matches(int index, int... opcodes) {
    return IntStream.range(0, opcodes.length).allMatch(i -> opcode(index + i) == opcodes[i]);
  }

  public boolean calls(int index, String name) {
    return at(index) instanceof MethodInsnNode call && call.name.equals(name);
  }

  /** The local slot that an instruction loads, stores or increments, else -1. */
  public int slot(int index) {
    if (at(index) instanceof IincInsnNode increment) {
      return increment.var;
    }
    return at(index) instanceof VarInsnNode variable ? variable.var : -1;
  }

  /**
   * The source variable that an instruction uses; empty for a compiler's, or without debug data.
   */
  public Optional<LocalVariableNode> variable(int index) {
    return variable(slot(index), index);
  }

  /** The source variable in a slot before an instruction. */
  public Optional<LocalVariableNode> variable(int slot, int index) {
    return Stream.ofNullable(method.localVariables)
        .flatMap(List::stream)
        .filter(
            local -> local.index == slot && index(local.start) <= index && index < index(local.end))
        .findFirst();
  }

  public int index(LabelNode label) {
    return requireNonNull(labels.get(label));
  }

  /** The source line, or 0 without line numbers. */
  public int line(int index) {
    return index < size() ? lines.get(index) : 0;
  }

  /** The line to show: Kotlin's checks of parameters come before the first line, and get that. */
  public int shownLine(int index) {
    if (line(index) > 0 || line(size() - 1) == 0) {
      return line(index);
    }
    return IntStream.range(index, size())
        .filter(at -> line(at) > 0 && !isInlined(at))
        .map(this::line)
        .findFirst()
        .orElse(0);
  }

  /** Whether Kotlin copied the instruction from an inline function, so that its line is none. */
  public boolean isInlined(int index) {
    return inlined.get(index);
  }

  /** Whether the line table has an entry here, as it has at the start of each statement's line. */
  public boolean startsLine(int index) {
    return lineStarts.get(index);
  }

  /** Whether control can come here from elsewhere than the instruction before. */
  public boolean isJoin(int index) {
    return joins.get(index);
  }

  /** The jumps and switches that name this instruction, in order. */
  public List<Integer> jumpsTo(int index) {
    return jumpsTo.getOrDefault(index, List.of());
  }

  /** Whether the class file has this version, such as {@code Opcodes.V1_8}, or a later one. */
  public boolean isAtLeast(int version) {
    return (owner.version & 0xFFFF) >= version;
  }

  public State state(int index) {
    return states.get(index);
  }

  /** Adds a label that new jumps may go to, with a frame unless the instruction has one. */
  public LabelNode addLabel(int index) {
    LabelNode label = new LabelNode();
    labels.put(label, index);
    AbstractInsnNode before = at(index).getPrevious();
    while (before != null && before.getOpcode() < 0 && !(before instanceof FrameNode)) {
      before = before.getPrevious();
    }
    if (before instanceof FrameNode frame) {
      method.instructions.insertBefore(frame, label);
    } else {
      method.instructions.insertBefore(at(index), Code.of(label, state(index).toFrame()));
    }
    return label;
  }

  /** Where control really goes on from here: compilers shortcut some jumps to a {@code goto}. */
  public int pastGotos(int index) {
    int at = index;
    // `while (true) {}` is a goto to itself.
    for (int hops = 0; opcode(at) == Opcodes.GOTO && hops < size(); hops++) {
      at = target(at);
    }
    return at;
  }

  /** The instruction that a jump names. */
  public int target(int jump) {
    return index(((JumpInsnNode) at(jump)).label);
  }
}
