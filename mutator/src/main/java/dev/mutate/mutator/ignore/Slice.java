package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * A set of instructions that grows by all that they need: the makers of their operands, and the
 * jumps that decide whether they run.
 */
final class Slice {
  private static final int NOWHERE = -1;

  private final Flow flow;
  private final Effects effects;
  private final BitSet members = new BitSet();
  private final BitSet waitingLoops = new BitSet();

  Slice(Flow flow, Effects effects) {
    this.flow = flow;
    this.effects = effects;
    for (int at = 0; at < flow.outside(); at++) {
      List<Integer> sources = flow.body().jumpsTo(at);
      if (!sources.isEmpty() && sources.get(sources.size() - 1) >= at) {
        waitingLoops.set(at, !advances(at, sources.get(sources.size() - 1)));
      }
    }
  }

  /** A loop that neither counts nor iterates waits for something, whatever else it does. */
  private boolean advances(int start, int end) {
    Body body = flow.body();
    return IntStream.range(start, end)
        .anyMatch(at -> body.opcode(at) == Opcodes.IINC || body.calls(at, "next"));
  }

  /**
   * Adds instructions, and returns all that are new to the slice.
   *
   * @param opaque calls that do not bring in their operands, unless they are wanted themselves
   */
  BitSet add(BitSet wanted, BitSet opaque) {
    BitSet before = (BitSet) members.clone();
    Deque<Integer> open = new ArrayDeque<>();
    for (int at : wanted.stream().toArray()) {
      open.add(at);
      // It may have joined as an opaque call, without them.
      open.addAll(flow.inputs(at));
    }
    do {
      while (!open.isEmpty()) {
        int at = open.pop();
        if (at != flow.outside() && !members.get(at)) {
          members.set(at);
          open.addAll(opaque.get(at) ? List.of() : flow.inputs(at));
          open.addAll(effects.fillersOf(at));
        }
      }
      open.addAll(decidingJumps());
    } while (!open.isEmpty());
    BitSet added = (BitSet) members.clone();
    added.andNot(before);
    return added;
  }

  /**
   * Walks back from all members at once, and notes for each other instruction the member that comes
   * next. Where two walks meet, a jump chooses between members.
   */
  private List<Integer> decidingJumps() {
    int[] next = new int[flow.outside() + 1];
    Arrays.fill(next, NOWHERE);
    BitSet goals = (BitSet) members.clone();
    goals.or(waitingLoops);
    goals.set(flow.outside());
    Deque<Integer> open = new ArrayDeque<>();
    goals.stream().forEach(open::add);
    BitSet deciding = new BitSet();
    while (!open.isEmpty()) {
      int at = open.pop();
      int goal = goals.get(at) ? at : next[at];
      for (int earlier : flow.predecessors(at)) {
        if (next[earlier] == NOWHERE) {
          next[earlier] = goal;
          if (!goals.get(earlier)) {
            open.add(earlier);
          }
        } else if (next[earlier] != goal && !members.get(earlier)) {
          deciding.set(earlier);
        }
      }
    }
    return deciding.stream().boxed().toList();
  }
}
