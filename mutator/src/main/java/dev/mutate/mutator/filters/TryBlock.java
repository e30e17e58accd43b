package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.BitSet;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The instructions that one exception handler covers. */
final class TryBlock {
  private final Body body;
  private final int handler;
  private final BitSet covered = new BitSet();

  TryBlock(Body body, int handler) {
    this.body = body;
    this.handler = handler;
    for (TryCatchBlockNode range : body.method().tryCatchBlocks) {
      if (body.index(range.handler) == handler) {
        covered.set(body.index(range.start), body.index(range.end));
      }
    }
  }

  /** The instructions at which control arrives when it leaves the block without an exception. */
  Set<Integer> exits() {
    Set<Integer> exits = new TreeSet<>();
    covered.stream()
        .filter(at -> at < handler)
        .forEach(
            at -> {
              Code.targets(body.at(at)).forEach(label -> exits.add(body.index(label)));
              if (!Code.endsFlow(body.at(at))) {
                exits.add(at + 1);
              }
            });
    // An empty catch block is only a store, which the `finally` around it does not cover.
    for (TryCatchBlockNode range : body.method().tryCatchBlocks) {
      int other = body.index(range.handler);
      if (other < handler
          && !covered.get(other)
          && body.index(range.start) == covered.nextSetBit(0)) {
        exits.add(other + 1);
      }
    }
    exits.removeIf(covered::get);
    return exits;
  }
}
