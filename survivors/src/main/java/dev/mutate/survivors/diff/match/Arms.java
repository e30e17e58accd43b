package dev.mutate.survivors.diff.match;

import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.filters.StringSwitches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * The keys of a switch instruction, and the code that each leads to.
 *
 * @param otherwise where any other key leads
 * @param arms in the order in which the {@code switch} operator numbers them
 */
public record Arms(int otherwise, List<Arm> arms) {
  /** Under ECJ, a key may be the hash code of several strings, and then has an arm for each. */
  public record Arm(int key, int target) {}

  public static Arms of(Body body, int at) {
    List<LabelNode> labels = Code.targets(body.at(at));
    int otherwise = body.index(labels.get(0));
    List<Arm> arms = new ArrayList<>();
    for (int i = 0; i + 1 < labels.size(); i++) {
      int key =
          body.at(at) instanceof TableSwitchInsnNode table
              ? table.min + i
              : ((LookupSwitchInsnNode) body.at(at)).keys.get(i);
      arms.add(new Arm(key, body.index(labels.get(i + 1))));
    }
    return new Arms(
        otherwise,
        arms.stream()
            .filter(arm -> arm.target() != otherwise)
            .sorted(Comparator.comparing(Arm::target))
            .flatMap(arm -> pastStringTests(body, at, arm))
            .toList());
  }

  /** ECJ has {@code aload copy; ldc; equals; if} for each string. */
  private static Stream<Arm> pastStringTests(Body body, int at, Arm arm) {
    int strings = StringSwitches.labels(body, at, arm.target()).size();
    return strings == 0
        ? Stream.of(arm)
        : IntStream.range(0, strings)
            .map(i -> arm.target() + 4 * i + 3)
            .map(jump -> body.opcode(jump) == Opcodes.IFNE ? body.target(jump) : jump + 1)
            .mapToObj(target -> new Arm(arm.key(), target));
  }

  /** The starts of the cases, which are in the order of the source. */
  public List<Integer> targets() {
    return arms.stream()
        .map(Arm::target)
        .filter(target -> target != otherwise)
        .distinct()
        .sorted()
        .toList();
  }

  /** The source's labels in groups that share their statements. */
  public static List<List<SwitchEntry>> groups(SwitchNode source) {
    List<List<SwitchEntry>> groups = new ArrayList<>();
    List<SwitchEntry> entries = source.getEntries();
    int first = 0;
    for (int i = 0; i < entries.size(); i++) {
      if (!entries.get(i).getStatements().isEmpty() || i == entries.size() - 1) {
        groups.add(entries.subList(first, i + 1));
        first = i + 1;
      }
    }
    return groups;
  }

  public static boolean hasDefault(List<SwitchEntry> entries) {
    return entries.stream().anyMatch(entry -> entry.isDefault() || entry.getLabels().isEmpty());
  }
}
