package dev.mutate.mutator;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.operators.Change;
import dev.mutate.mutator.operators.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Puts the edits of one method behind switches. An instruction with two edits becomes:
 *
 * <pre>
 * if (probe(operands, 7)) first edit; else if (probe(operands, 8)) second edit; else original;
 * </pre>
 */
final class Switches {
  private static final int MAX_METHOD_BYTES = 65_535;

  /** The probe's number, the call and the jump. */
  private static final int MIN_SWITCH_BYTES = 7;

  private record Switch(Edit edit, int probe) {}

  private final Body body;
  private final ProbeCalls probes;
  private final Map<Integer, List<Switch>> byInstruction = new TreeMap<>();
  private int minBytes;

  Switches(Body body, ProbeCalls probes) {
    this.body = body;
    this.probes = probes;
    minBytes = minBytes(body.method().instructions);
  }

  void add(Change change, int probe) {
    for (Edit whole : change.edits().get()) {
      Edit edit = shortened(whole);
      minBytes +=
          MIN_SWITCH_BYTES + minBytes(edit.infection().arguments()) + minBytes(edit.replacement());
      byInstruction
          .computeIfAbsent(edit.at(), at -> new ArrayList<>())
          .add(new Switch(edit, probe));
    }
  }

  /** The probe of a case's mutant says "on" for that key alone, so the switch needs no copy. */
  private static Edit shortened(Edit edit) {
    AbstractInsnNode last = edit.replacement().getLast();
    LabelNode otherwise;
    if (last instanceof TableSwitchInsnNode table) {
      otherwise = table.dflt;
    } else if (last instanceof LookupSwitchInsnNode lookup) {
      otherwise = lookup.dflt;
    } else {
      return edit;
    }
    InsnList code = Code.of(new InsnNode(Opcodes.POP), new JumpInsnNode(Opcodes.GOTO, otherwise));
    return new Edit(edit.at(), code, edit.infection());
  }

  /** Whether the method is sure to be too large, which saves weaving and writing it to find out. */
  boolean overflows() {
    return minBytes > MAX_METHOD_BYTES;
  }

  private static int minBytes(InsnList code) {
    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
    code.accept(size);
    return size.getMinSize();
  }

  /** Goes forward, so that the label after an instruction comes before the next one's switches. */
  void weave() {
    byInstruction.forEach(this::weave);
  }

  private void weave(int at, List<Switch> switches) {
    InsnList code = new InsnList();
    for (Switch each : switches) {
      InsnList replacement = each.edit().replacement();
      if (!Code.endsFlow(replacement.getLast())) {
        replacement.add(new JumpInsnNode(Opcodes.GOTO, body.addLabel(at + 1)));
      }
      LabelNode off = new LabelNode();
      code.add(probes.ask(each.edit().infection(), each.probe()));
      code.add(new JumpInsnNode(Opcodes.IFEQ, off));
      code.add(replacement);
      code.add(Code.of(off, body.state(at).toFrame()));
    }
    body.method().instructions.insertBefore(body.at(at), code);
  }
}
