package dev.mutate.mutator.operators;

import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Operands;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code remove-assignment}. The object and the value are still evaluated; only the write goes. */
final class Assignments {
  private final Body body;
  private final Operands operands;
  private final Map<String, FieldNode> fields = new HashMap<>();

  /** The writes of a constructor or initializer to a field that still has its default value. */
  private final BitSet firstWrites = new BitSet();

  Assignments(Body body, Operands operands) {
    this.body = body;
    this.operands = operands;
    if (IntStream.range(0, body.size()).anyMatch(this::isWrite)) {
      body.owner().fields.forEach(field -> fields.put(field.name, field));
      if (body.method().name.startsWith("<")) {
        findFirstWrites();
      }
    }
  }

  List<Change> at(int at) {
    if (!isRemovable(at)) {
      return List.of();
    }
    FieldInsnNode write = (FieldInsnNode) body.at(at);
    String description = "assignment to " + write.name + " removed";
    return List.of(
        new Change(
            Operator.REMOVE_ASSIGNMENT, "", description, at, () -> List.of(edit(at, write))));
  }

  /**
   * A final field must be assigned, and a name with a dollar sign is a compiler's. Kotlin keeps a
   * captured local in a {@code Ref}.
   */
  boolean isRemovable(int at) {
    return isWrite(at)
        && !((FieldInsnNode) body.at(at)).name.contains("$")
        && !((FieldInsnNode) body.at(at)).owner.startsWith("kotlin/jvm/internal/Ref$")
        && !has(at, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC)
        && !repeatsDefault(at);
  }

  boolean setsFinalField(int at) {
    return has(at, Opcodes.ACC_FINAL);
  }

  /** In {@code final int x = 5;} the field is set, but each read of it is compiled to a 5. */
  boolean setsInlinedConstant(int at) {
    return setsFinalField(at) && field(at).filter(field -> field.value != null).isPresent();
  }

  /** Whether removing this write is the same as writing 0. */
  boolean isFirstWrite(int at) {
    return at >= 0 && firstWrites.get(at) && isRemovable(at);
  }

  /** As {@code int count = 0;} does. */
  boolean repeatsDefault(int at) {
    if (!firstWrites.get(at)) {
      return false;
    }
    int value = operands.maker(at, body.opcode(at) == Opcodes.PUTFIELD ? 1 : 0);
    return body.opcode(value) == Opcodes.ACONST_NULL || Literal.is(body.at(value), 0);
  }

  private Edit edit(int at, FieldInsnNode write) {
    InsnList code = Code.of(Code.pop(Type.getType(write.desc)));
    if (write.getOpcode() == Opcodes.PUTSTATIC) {
      // What a static field holds depends on the tests that ran before.
      return new Edit(at, code, Infection.always());
    }
    code.add(new InsnNode(Opcodes.POP));
    boolean isReadable =
        operands.isOnThis(at)
            && body.state(at).local(0) instanceof String
            && field(at).isPresent()
            && !has(at, Opcodes.ACC_VOLATILE);
    return new Edit(at, code, isReadable ? Infection.unlessHeldBy(write) : Infection.always());
  }

  /** Goes as far as no loop has started, and no other code can have set a field. */
  private void findFirstWrites() {
    Set<FieldNode> written = new HashSet<>();
    boolean isStatic = body.method().name.equals("<clinit>");
    for (int at = 0; at < body.size() && !startsLoop(at) && !letsOthersWrite(at, isStatic); at++) {
      boolean isOwn = isStatic ? body.opcode(at) == Opcodes.PUTSTATIC : operands.isOnThis(at);
      if (isOwn && field(at).filter(written::add).isPresent()) {
        firstWrites.set(at);
      }
    }
  }

  private boolean startsLoop(int at) {
    return body.jumpsTo(at).stream().anyMatch(jump -> jump >= at);
  }

  private boolean letsOthersWrite(int at, boolean isStatic) {
    String owner = body.owner().name;
    if (isStatic) {
      return body.at(at) instanceof MethodInsnNode call && call.owner.startsWith(owner);
    }
    if (!operands.isThis(at)) {
      return false;
    }
    Operands.Use use = operands.use(at);
    boolean isSuperCall =
        body.at(use.at()) instanceof MethodInsnNode call
            && call.name.equals("<init>")
            && !call.owner.equals(owner);
    return use.operand() != 0 || !(isSuperCall || body.at(use.at()) instanceof FieldInsnNode);
  }

  private boolean isWrite(int at) {
    return body.opcode(at) == Opcodes.PUTFIELD || body.opcode(at) == Opcodes.PUTSTATIC;
  }

  private boolean has(int at, int flags) {
    return field(at).filter(field -> (field.access & flags) != 0).isPresent();
  }

  /** The field that an instruction writes, if this class declares it, as it does any final one. */
  private Optional<FieldNode> field(int at) {
    return isWrite(at)
            && body.at(at) instanceof FieldInsnNode write
            && write.owner.equals(body.owner().name)
        ? Optional.ofNullable(fields.get(write.name))
        : Optional.empty();
  }
}
