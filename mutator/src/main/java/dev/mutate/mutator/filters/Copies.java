package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the instructions that a compiler made from one piece of source: a {@code finally} block is
 * copied to each way out, and field initializers into each constructor that calls {@code super}.
 */
public final class Copies {
  private final Map<AbstractInsnNode, AbstractInsnNode> parents = new HashMap<>();

  public Copies(List<Body> bodies) {
    for (Body body : bodies) {
      body.method().tryCatchBlocks.stream()
          .filter(range -> range.type == null)
          .map(range -> body.index(range.handler))
          .distinct()
          .forEach(handler -> joinFinallyCopies(body, handler));
      joinLambdaCopies(body);
      if (!body.isAtLeast(Opcodes.V1_7)) {
        joinSubroutineCopies(body);
      }
    }
    List<Body> constructors = bodies.stream().filter(body -> afterSuperCall(body) > 0).toList();
    for (int i = 1; i < constructors.size(); i++) {
      Body first = constructors.get(0);
      Body other = constructors.get(i);
      // Without line numbers, initializers cannot be told from constructors that begin alike.
      if (first.line(0) != 0) {
        join(first, afterSuperCall(first), other, afterSuperCall(other), first.size());
      }
    }
  }

  /** The same object for all copies of an instruction. */
  public AbstractInsnNode origin(AbstractInsnNode instruction) {
    AbstractInsnNode parent = parents.get(instruction);
    return parent == null ? instruction : origin(parent);
  }

  /** The handler is {@code astore e}, the block, {@code aload e; athrow}. */
  private void joinFinallyCopies(Body body, int handler) {
    int exception = body.slot(handler);
    int start = handler + 1;
    int end = start;
    while (end < body.size()
        && !(body.slot(end) == exception && body.opcode(end + 1) == Opcodes.ATHROW)) {
      end++;
    }
    for (int exit : new TryBlock(body, handler).exits()) {
      join(body, start, body, exit, end - start);
    }
  }

  /**
   * Kotlin inlines a lambda once for each call of it, as {@code sortedBy} and {@code minBy} have
   * two. A variable that is named after the lambda spans each copy.
   */
  private void joinLambdaCopies(Body body) {
    if (body.method().localVariables == null) {
      return;
    }
    Map<String, LocalVariableNode> firsts = new HashMap<>();
    for (LocalVariableNode copy : body.method().localVariables) {
      LocalVariableNode first =
          copy.name.startsWith("$i$a$") ? firsts.putIfAbsent(copy.name, copy) : null;
      if (first == null) {
        continue;
      }
      int start = body.index(first.start);
      int other = body.index(copy.start);
      int length = body.index(first.end) - start;
      if (body.index(copy.end) - other == length
          && IntStream.range(0, length)
              .allMatch(i -> Code.alike(body.at(start + i), body.at(other + i)))) {
        // One by one, since what the lambda inlines in turn has other line numbers in each copy.
        IntStream.range(0, length).forEach(i -> join(body, start + i, body, other + i, 1));
      }
    }
  }

  /**
   * Reading an old class puts a copy of a subroutine at the method's end for each {@code jsr},
   * which becomes {@code aconst_null; goto}.
   */
  private void joinSubroutineCopies(Body body) {
    int[] starts =
        IntStream.rangeClosed(0, body.size())
            .filter(at -> at == body.size() || startsSubroutine(body, at))
            .toArray();
    for (int i = 1; i + 1 < starts.length; i++) {
      int copy = starts[i];
      int length = starts[i + 1] - copy;
      IntStream.range(0, i)
          .filter(earlier -> starts[earlier + 1] - starts[earlier] == length)
          .map(earlier -> starts[earlier])
          .filter(
              start -> IntStream.range(0, length).allMatch(k -> isSame(body, start + k, copy + k)))
          .findFirst()
          .ifPresent(start -> join(body, start, body, copy, length));
    }
  }

  private static boolean startsSubroutine(Body body, int at) {
    return body.opcode(at) == Opcodes.ASTORE
        && Code.endsFlow(body.at(at - 1))
        && body.jumpsTo(at).size() == 1
        && body.matches(body.jumpsTo(at).get(0) - 1, Opcodes.ACONST_NULL, Opcodes.GOTO);
  }

  private static boolean isSame(Body body, int first, int second) {
    return Code.alike(body.at(first), body.at(second))
        && body.slot(first) == body.slot(second)
        && body.line(first) == body.line(second);
  }

  private void join(Body body, int start, Body other, int otherStart, int limit) {
    for (int i = 0; i < limit && start + i < body.size() && otherStart + i < other.size(); i++) {
      AbstractInsnNode instruction = body.at(start + i);
      AbstractInsnNode copy = other.at(otherStart + i);
      if (!Code.alike(instruction, copy) || body.line(start + i) != other.line(otherStart + i)) {
        return;
      }
      if (!origin(copy).equals(origin(instruction))) {
        parents.put(origin(copy), origin(instruction));
      }
    }
  }

  /** The instruction after a constructor's {@code super(...)}, else 0. */
  private static int afterSuperCall(Body body) {
    if (!body.method().name.equals("<init>")) {
      return 0;
    }
    for (int at = 0; at + 1 < body.size(); at++) {
      if (body.at(at) instanceof MethodInsnNode call
          && !Opcodes.UNINITIALIZED_THIS.equals(body.state(at + 1).local(0))) {
        return call.owner.equals(body.owner().name) ? 0 : at + 1;
      }
    }
    return 0;
  }
}
