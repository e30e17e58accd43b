package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** The jumps on a log level, such as the one in {@code if (log.isDebugEnabled())}. */
final class Guards {
  private final Flow flow;
  private final BitSet jumps = new BitSet();

  Guards(Flow flow, BitSet levelChecks) {
    this.flow = flow;
    for (int at = 0; at < flow.outside(); at++) {
      int opcode = flow.body().opcode(at);
      if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
        jumps.set(at, flow.origins(at, 0).stream().allMatch(levelChecks::get));
      }
    }
  }

  BitSet jumps() {
    return (BitSet) jumps.clone();
  }

  /** The code that never runs while all levels are off. */
  BitSet guarded() {
    Body body = flow.body();
    BitSet guarded = new BitSet();
    guarded.set(0, body.size());
    Deque<Integer> open = new ArrayDeque<>(List.of(0));
    body.method().tryCatchBlocks.forEach(block -> open.add(body.index(block.handler)));
    while (!open.isEmpty()) {
      int at = open.pop();
      if (guarded.get(at)) {
        guarded.clear(at);
        if (jumps.get(at)) {
          open.add(body.opcode(at) == Opcodes.IFEQ ? body.target(at) : at + 1);
        } else {
          open.addAll(flow.successors(at));
        }
      }
    }
    return guarded;
  }
}
