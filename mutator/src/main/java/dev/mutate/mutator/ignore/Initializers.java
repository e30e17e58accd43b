package dev.mutate.mutator.ignore;

import dev.mutate.mutator.code.Body;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Finds the initializers of fields, which the compiler moves into constructors. */
record Initializers(Body body) {
  /** The instructions of a field's initializer in this method, if it has one. */
  IntStream of(FieldNode field) {
    boolean isStatic = (field.access & Opcodes.ACC_STATIC) != 0;
    if (!body.method().name.equals(isStatic ? "<clinit>" : "<init>")) {
      return IntStream.empty();
    }
    return IntStream.range(0, body.size())
        .filter(at -> writes(at, field))
        .limit(1)
        .filter(write -> isStatic || !isInConstructorBody(write))
        .flatMap(write -> IntStream.rangeClosed(statementStart(write), write));
  }

  private boolean writes(int at, FieldNode field) {
    return body.at(at) instanceof FieldInsnNode access
        && (access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC)
        && access.owner.equals(body.owner().name)
        && access.name.equals(field.name);
  }

  /** The stack is empty within {@code a ? b : c} too, but there a jump comes in from before. */
  private int statementStart(int write) {
    int start = write;
    int earliestJump = write;
    while (start > 0 && (earliestJump < start || !body.state(start).stack().isEmpty())) {
      for (int jump : body.jumpsTo(start)) {
        earliestJump = Math.min(earliestJump, jump);
      }
      start--;
    }
    return start;
  }

  /**
   * An initializer cannot see the parameters, and its line is not between the braces. A constructor
   * that the source leaves out has no line for its closing brace, and neither has one on a single
   * line.
   */
  private boolean isInConstructorBody(int write) {
    int parameterSlots = Type.getArgumentsAndReturnSizes(body.method().desc) >> 2;
    int last = body.size() - 1;
    boolean isBetweenBraces =
        (body.line(0) > 0 && body.line(write) == body.line(0))
            || (body.startsLine(last)
                && body.line(0) < body.line(write)
                && body.line(write) <= body.line(last));
    return isBetweenBraces
        || IntStream.range(statementStart(write), write)
            .anyMatch(at -> body.slot(at) > 0 && body.slot(at) < parameterSlots);
  }
}
