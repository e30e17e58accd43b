package dev.mutate.equivalence.machine;

import dev.mutate.equivalence.values.Term;
import dev.mutate.mutator.code.Body;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * A method that is running.
 *
 * @param caller null for the analysed method; else it waits at its call, with the arguments taken
 */
record Activation(Body body, int at, Frame<Term> frame, @Nullable Activation caller) {
  /** An edit may need more of the stack than the original. */
  private static final int SPARE_STACK = 4;

  static Activation enter(
      Body body, List<Term> arguments, Term nothing, @Nullable Activation caller) {
    Frame<Term> frame = new Frame<>(body.method().maxLocals, body.method().maxStack + SPARE_STACK);
    IntStream.range(0, frame.getLocals()).forEach(slot -> frame.setLocal(slot, nothing));
    int slot = 0;
    for (Term argument : arguments) {
      frame.setLocal(slot, argument);
      slot += argument.getSize();
    }
    return new Activation(body, 0, frame, caller);
  }

  Activation copy() {
    return new Activation(body, at, new Frame<>(frame), caller);
  }

  Activation at(int next) {
    return new Activation(body, next, frame, caller);
  }

  int depth() {
    return caller == null ? 0 : caller.depth() + 1;
  }

  Activation root() {
    return caller == null ? this : caller.root();
  }
}
