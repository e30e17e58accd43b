package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Handlers;
import java.util.BitSet;
import java.util.Set;
import java.util.TreeSet;

/** The instructions that one exception handler covers. */
final class TryBlock {
  private final Body body;
  private final int handler;
  private final BitSet covered = new BitSet();

  TryBlock(Body body, int handler) {
    this.body = body;
    this.handler = handler;
    body.handlers().handledAt(handler).forEach(range -> covered.set(range.start(), range.end()));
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
    for (Handlers.Range range : body.handlers().startingAt(covered.nextSetBit(0))) {
      if (range.handler() < handler && !covered.get(range.handler())) {
        exits.add(range.handler() + 1);
      }
    }
    exits.removeIf(covered::get);
    return exits;
  }
}
