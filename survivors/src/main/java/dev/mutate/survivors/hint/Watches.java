package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.watch.Watch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Gathers what the hints need to see. In a watched method, that is each block and each branch too.
 */
final class Watches {
  private final Reach reach;
  private final Map<Routine, Watch> byMethod = new LinkedHashMap<>();

  Watches(Reach reach) {
    this.reach = reach;
  }

  /** The values at a survivor, best from a test in which it differs. */
  void addValues(MethodCode code, Placed placed) {
    Watch watch = of(code);
    watch.points().set(placed.at());
    reach
        .hits()
        .apply(placed.mutant())
        .ifPresent(
            hits ->
                watch.needs().add(hits.infecting().isEmpty() ? hits.reaching() : hits.infecting()));
  }

  /** How far tests come toward an instruction. A call just before it may always throw. */
  void addWay(MethodCode code, int target) {
    Watch watch = of(code);
    watch.points().set(target);
    IntStream.range(code.graph().block(target), target)
        .filter(at -> code.body().at(at) instanceof MethodInsnNode)
        .forEach(watch.points()::set);
    watch.needs().add(reach.entering().apply(code.routine()));
  }

  private Watch of(MethodCode code) {
    return byMethod.computeIfAbsent(
        code.routine(),
        method -> {
          BitSet points = new BitSet();
          for (int block : code.graph().order()) {
            int last = code.graph().end(block) - 1;
            points.set(block);
            if (code.body().opcode(last) != Opcodes.GOTO
                && !Code.targets(code.body().at(last)).isEmpty()) {
              points.set(last);
            }
          }
          return new Watch(
              method,
              points,
              reach.ranked(reach.entering().apply(method), method),
              new ArrayList<>());
        });
  }

  List<Watch> all() {
    return byMethod.values().stream().filter(watch -> !watch.tests().isEmpty()).toList();
  }
}
