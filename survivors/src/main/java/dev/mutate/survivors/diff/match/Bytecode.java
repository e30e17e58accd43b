package dev.mutate.survivors.diff.match;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.filters.CompilerMade;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method's instructions, told apart by whether its source has to show them. */
final class Bytecode {
  private final Body body;
  private final Names names;
  private final BitSet compilerMade;
  private final Map<Integer, String> parameters;
  private final Map<Integer, Optional<String>> locals = new HashMap<>();
  private final StringBuilder recipes = new StringBuilder();

  /**
   * Reads a method.
   *
   * @param parameters the source's names by slot, for a class without debug data
   */
  Bytecode(Body body, Names names, Map<Integer, String> parameters) {
    this.body = body;
    this.names = names;
    this.parameters = parameters;
    compilerMade = CompilerMade.in(body);
    for (int at = 0; at < body.size(); at++) {
      if (body.at(at) instanceof InvokeDynamicInsnNode call && joinsStrings(at)) {
        recipes.append(Arrays.toString(call.bsmArgs));
      }
    }
  }

  Body body() {
    return body;
  }

  Names names() {
    return names;
  }

  boolean isCompilerMade(int at) {
    return compilerMade.get(at);
  }

  /** The next instruction that does more than move, convert or drop a value, or jump. */
  int pastPlumbing(int from) {
    int at = from;
    // `while (true) {}` is a goto to itself.
    for (int hops = 0; at < body.size() && hops < body.size() && isPlumbing(at); hops++) {
      at = body.opcode(at) == Opcodes.GOTO ? body.target(at) : at + 1;
    }
    return at;
  }

  private boolean isPlumbing(int at) {
    return switch (body.opcode(at)) {
      case Opcodes.NOP,
          Opcodes.GOTO,
          Opcodes.CHECKCAST,
          Opcodes.MONITORENTER,
          Opcodes.MONITOREXIT ->
          true;
      case Opcodes.ALOAD -> body.slot(at) == 0 && (body.method().access & Opcodes.ACC_STATIC) == 0;
      default -> isIn(at, Opcodes.POP, Opcodes.SWAP) || isIn(at, Opcodes.I2L, Opcodes.DCMPG);
    };
  }

  /** Where the code goes on after an instruction that a compiler may have added; else nowhere. */
  List<Integer> pastImplied(int at) {
    AbstractInsnNode instruction = body.at(at);
    if (!compilerMade.get(at) && !mayBeImplied(at)) {
      return List.of();
    }
    if (Code.isCondition(instruction)) {
      return List.of(at + 1, body.target(at));
    }
    // javac's switch on a string's hash code has the real switch as its default.
    return Code.endsFlow(instruction)
        ? Code.targets(instruction).stream().limit(1).map(body::index).toList()
        : List.of(at + 1);
  }

  private boolean mayBeImplied(int at) {
    AbstractInsnNode instruction = body.at(at);
    if (instruction instanceof VarInsnNode) {
      return local(at).isEmpty();
    }
    if (instruction instanceof FieldInsnNode field) {
      return field.name.contains("$");
    }
    if (instruction instanceof MethodInsnNode call) {
      return call.name.startsWith("$") || Instructions.boxes(call) || Instructions.unboxes(call);
    }
    return instruction instanceof LdcInsnNode && body.calls(at + 1, "desiredAssertionStatus");
  }

  /** Empty for a local of the compiler's own, and for most locals without debug data. */
  private Optional<String> local(int at) {
    return locals.computeIfAbsent(
        at,
        key ->
            body.variable(at)
                // A variable's range starts after its first store.
                .or(
                    () ->
                        Code.isStore(body.at(at))
                            ? body.variable(body.slot(at), at + 1)
                            : Optional.empty())
                .map(variable -> variable.name.replace("val$", ""))
                .or(() -> Optional.ofNullable(parameters.get(body.slot(at))))
                .filter(name -> !name.contains("$")));
  }

  boolean usesLocal(int at, String name) {
    return body.slot(at) >= 0 && local(at).orElse(name).equals(name);
  }

  boolean reads(int at, String name) {
    return loads(at) ? usesLocal(at, name) : readsField(at, name) || readsField(at, "val$" + name);
  }

  boolean readsField(int at, String name) {
    return usesField(at, name, Opcodes.GETSTATIC, Opcodes.GETFIELD);
  }

  boolean writes(int at, String name) {
    return Code.isStore(body.at(at)) ? usesLocal(at, name) : writesField(at, name);
  }

  boolean writesField(int at, String name) {
    return usesField(at, name, Opcodes.PUTSTATIC, Opcodes.PUTFIELD);
  }

  private boolean usesField(int at, String name, int ofClass, int ofObject) {
    return body.at(at) instanceof FieldInsnNode field
        ? (field.getOpcode() == ofClass || field.getOpcode() == ofObject) && field.name.equals(name)
        : Instructions.isAccessor(body.at(at));
  }

  boolean loads(int at) {
    return isIn(at, Opcodes.ILOAD, Opcodes.ALOAD);
  }

  boolean loadsElement(int at) {
    return isIn(at, Opcodes.IALOAD, Opcodes.SALOAD);
  }

  boolean storesElement(int at) {
    return isIn(at, Opcodes.IASTORE, Opcodes.SASTORE);
  }

  boolean pushes(int at, Object literal) {
    return Instructions.constant(body.at(at))
        .filter(constant -> LiteralValues.gives(literal, constant))
        .isPresent();
  }

  boolean joinsStrings(int at) {
    return body.at(at) instanceof InvokeDynamicInsnNode call && call.name.startsWith("makeConcat");
  }

  /** From Java 9 on, the constant parts of a {@code +} of strings are in the call that joins it. */
  boolean hasRecipeWith(String text) {
    return !recipes.isEmpty() && recipes.indexOf(text) >= 0;
  }

  boolean is(int at, int opcode) {
    return body.opcode(at) == opcode;
  }

  boolean isIn(int at, int firstOpcode, int lastOpcode) {
    return Instructions.isIn(body.at(at), firstOpcode, lastOpcode);
  }
}
