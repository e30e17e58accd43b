package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * A switch on patterns asks the JDK for the first case that fits from some index on. That index is
 * 0 at first, and the next case's after a guard or a component has failed.
 */
final class PatternSwitches implements Filter {
  @Override
  public void mark(Body body, int at, BitSet made) {
    if (!Bindings.selectsCase(body.at(at))) {
      return;
    }
    // javac keeps the index in a local, and ECJ on the stack.
    boolean isStored = body.opcode(at - 1) == Opcodes.ILOAD;
    int start =
        isStored ? Shapes.startOfValue(body, at, body.state(at + 1).stack().size() - 1) : at;
    Stream.concat(Stream.of(start), body.jumpsTo(start).stream())
        .map(next -> isStored ? next - 2 : next - 1)
        .filter(index -> Shapes.isNumber(body, index))
        .forEach(made::set);
  }
}
