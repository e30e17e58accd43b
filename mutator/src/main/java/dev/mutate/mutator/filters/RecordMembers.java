package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The methods that a record gets for free. */
final class RecordMembers implements Filter {
  @Override
  public void markMethod(Body body, BitSet made) {
    if (!"java/lang/Record".equals(body.owner().superName)) {
      return;
    }
    if (usesObjectMethods(body) || isImplicitAccessor(body)) {
      made.set(0, body.size());
    }
  }

  private static boolean usesObjectMethods(Body body) {
    return IntStream.range(0, body.size())
        .anyMatch(
            at ->
                body.at(at) instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods"));
  }

  /**
   * An accessor that the user wrote out has the same code. javac puts its own on the line of the
   * record's header, before which the record has no code. ECJ lists no locals for its own, and puts
   * its other methods on line 1.
   */
  private static boolean isImplicitAccessor(Body body) {
    if (body.size() != 3
        || !body.matches(0, Opcodes.ALOAD, Opcodes.GETFIELD)
        || !Shapes.field(body, 1).equals(body.method().name)) {
      return false;
    }
    int earliest = Declarations.lines(body.owner()).min().orElse(0);
    return earliest >= body.line(0) || (earliest == 1 && body.variable(0).isEmpty());
  }
}
