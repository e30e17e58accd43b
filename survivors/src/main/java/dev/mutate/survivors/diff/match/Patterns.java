package dev.mutate.survivors.diff.match;

import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** The code that takes a value apart. It differs with each compiler, and is only passed over. */
record Patterns(Bytecode code) {
  /** Goes on wherever that code may end. */
  Step bindings(Step next) {
    return at -> Move.any(reachable(at).stream().map(end -> new Claim(next, end)).toList());
  }

  private Set<Integer> reachable(int start) {
    Body body = code.body();
    Set<Integer> reached = new LinkedHashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      int at = code.pastPlumbing(open.remove());
      // A jump back would only try the next case, or start a loop's next round.
      if (at >= start && reached.add(at) && takesApart(at)) {
        Code.targets(body.at(at)).forEach(label -> open.add(body.index(label)));
        if (!Code.endsFlow(body.at(at))) {
          open.add(at + 1);
        }
      }
    }
    return reached;
  }

  private boolean takesApart(int at) {
    Body body = code.body();
    return !code.pastImplied(at).isEmpty()
        || Code.isStore(body.at(at))
        || code.is(at, Opcodes.INSTANCEOF)
        || Bindings.selectsCase(body.at(at))
        || Bindings.selectsCase(body.at(at - 1))
        || new Bindings(body).readsComponent(at);
  }
}
