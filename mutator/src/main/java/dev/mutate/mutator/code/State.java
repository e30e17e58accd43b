package dev.mutate.mutator.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The types that the verifier sees before an instruction, one entry for each slot.
 *
 * @param locals as in {@link AnalyzerAdapter#locals}, with label nodes for labels
 */
public record State(List<Object> locals, List<Object> stack) {

  /** The state before each real instruction, in order. */
  static List<State> of(ClassNode owner, MethodNode method) {
    Map<Label, LabelNode> labels = new HashMap<>();
    for (AbstractInsnNode node : method.instructions.toArray()) {
      // A frame names an object that is not yet initialised by the label at its `new`.
      if (node.getOpcode() == Opcodes.NEW) {
        method.instructions.insertBefore(node, new LabelNode());
      }
    }
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode label) {
        labels.put(label.getLabel(), label);
      }
    }
    AnalyzerAdapter verifier =
        new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
    List<State> states = new ArrayList<>();
    List<Object> locals = List.of();
    for (AbstractInsnNode node : method.instructions) {
      if (node.getOpcode() >= 0) {
        if (!locals.equals(verifier.locals)) {
          locals = copy(verifier.locals, labels);
        }
        states.add(new State(locals, copy(verifier.stack, labels)));
      }
      node.accept(verifier);
    }
    return states;
  }

  private static List<Object> copy(List<Object> types, Map<Label, LabelNode> labels) {
    Object[] copy = types.toArray();
    for (int i = 0; i < copy.length; i++) {
      if (copy[i] instanceof Label label) {
        copy[i] = requireNonNull(labels.get(label));
      }
    }
    return Arrays.asList(copy);
  }

  /** The type in a local slot; {@code TOP} if it is unassigned. */
  public Object local(int slot) {
    return slot < locals.size() ? locals.get(slot) : Opcodes.TOP;
  }

  public FrameNode toFrame() {
    Object[] frameLocals = oneEntryForEachValue(locals);
    Object[] frameStack = oneEntryForEachValue(stack);
    return new FrameNode(
        Opcodes.F_NEW, frameLocals.length, frameLocals, frameStack.length, frameStack);
  }

  private static Object[] oneEntryForEachValue(List<Object> slots) {
    List<Object> values = new ArrayList<>();
    int slot = 0;
    while (slot < slots.size()) {
      Object type = slots.get(slot);
      values.add(type);
      slot += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
    }
    return values.toArray();
  }
}
