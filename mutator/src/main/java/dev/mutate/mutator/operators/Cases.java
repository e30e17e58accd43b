package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.filters.StringSwitches;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** {@code switch}. One label is deleted, so its value goes where those without a case go. */
record Cases(Body body, IntTypes types, Detours detours) {
  private static final Set<String> IMPLICIT_DEFAULTS =
      Set.of("java/lang/MatchException", "java/lang/IncompatibleClassChangeError");

  List<Change> at(int at) {
    if (body.opcode(at) != Opcodes.TABLESWITCH && body.opcode(at) != Opcodes.LOOKUPSWITCH) {
      return List.of();
    }
    List<LabelNode> targets = Code.targets(body.at(at));
    int otherwise = body.index(targets.get(0));
    if (needsEveryCase(otherwise) || body.opcode(at - 1) == Opcodes.INVOKEDYNAMIC) {
      // A value whose pattern is deleted goes on to the next pattern, not to the default.
      return List.of();
    }
    List<LabelNode> labels = targets.subList(1, targets.size());
    List<Integer> inSourceOrder =
        IntStream.range(0, labels.size())
            .filter(index -> body.index(labels.get(index)) != otherwise)
            .boxed()
            .sorted(Comparator.comparing(index -> body.index(labels.get(index))))
            .toList();
    Map<Integer, String> strings = strings(at);
    IntType type = types.ofOperand(at, 0);
    List<Change> changes = new ArrayList<>();
    for (int place = 0; place < inSourceOrder.size(); place++) {
      int index = inSourceOrder.get(place);
      if (detours.isNew(body.index(labels.get(index)), otherwise)) {
        int key = key(at, index);
        List<?> values =
            strings.containsKey(key)
                ? List.of(strings.get(key))
                : StringSwitches.labels(body, at, body.index(labels.get(index)));
        String label =
            (values.isEmpty() ? List.of(key) : values)
                .stream()
                    .map(value -> new Literal(value).text(type))
                    .collect(Collectors.joining(", "));
        // An enum's keys are numbered through the whole file, so only the place makes a steady id.
        changes.add(
            new Change(
                Operator.SWITCH,
                String.valueOf(place),
                "case " + label + " sent to default",
                at,
                () -> List.of(edit(at, index))));
      }
    }
    return changes;
  }

  /** A switch that is exhaustive without a default would no longer compile. */
  private boolean needsEveryCase(int otherwise) {
    return body.at(otherwise) instanceof TypeInsnNode made && IMPLICIT_DEFAULTS.contains(made.desc);
  }

  private int key(int at, int index) {
    return body.at(at) instanceof TableSwitchInsnNode table
        ? table.min + index
        : ((LookupSwitchInsnNode) body.at(at)).keys.get(index);
  }

  /** javac numbers the cases of a string switch by {@code ldc; equals; ifeq; number; istore}. */
  private Map<Integer, String> strings(int at) {
    Map<Integer, String> strings = new HashMap<>();
    int first = body.jumpsTo(at - 1).stream().findFirst().orElse(at);
    if (body.opcode(at - 1) != Opcodes.ILOAD || !body.calls(first - 1, "hashCode")) {
      return strings;
    }
    for (int i = first; i < at; i++) {
      if (body.at(i) instanceof LdcInsnNode constant
          && constant.cst instanceof String text
          && body.calls(i + 1, "equals")
          && body.slot(i + 4) == body.slot(at - 1)) {
        Literal.of(body.at(i + 3)).ifPresent(number -> strings.put((int) number.whole(), text));
      }
    }
    return strings;
  }

  /** The copy shares the original's lists, so that a huge switch does not take quadratic room. */
  private Edit edit(int at, int index) {
    AbstractInsnNode replacement;
    if (body.at(at) instanceof TableSwitchInsnNode table) {
      TableSwitchInsnNode copy = new TableSwitchInsnNode(table.min, table.max, table.dflt);
      copy.labels = with(table.labels, index, table.dflt);
      replacement = copy;
    } else {
      LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) body.at(at);
      LookupSwitchInsnNode copy = new LookupSwitchInsnNode(lookup.dflt, null, null);
      copy.keys = lookup.keys;
      copy.labels = with(lookup.labels, index, lookup.dflt);
      replacement = copy;
    }
    return new Edit(at, Code.of(replacement), Infection.onKey(key(at, index)));
  }

  private static List<LabelNode> with(List<LabelNode> labels, int changed, LabelNode label) {
    return new AbstractList<>() {
      @Override
      public LabelNode get(int index) {
        return index == changed ? label : labels.get(index);
      }

      @Override
      public int size() {
        return labels.size();
      }
    };
  }
}
