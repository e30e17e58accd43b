package dev.mutate.mutator;

import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.operators.Infection;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls that woven code makes. They are all that it needs from the test JVM. */
record ProbeCalls(String probeClass) {

  /** Notes reach and infection, and pushes whether the mutant is on. */
  InsnList ask(Infection infection, int probe) {
    InsnList code = infection.arguments();
    code.add(
        Code.of(Code.push(probe), call(infection.probe(), "(" + infection.parameters() + "I)Z")));
    return code;
  }

  /** Notes that a method runs, and counts a step. */
  InsnList enter(int probe) {
    return Code.of(Code.push(probe), call("enter", "(I)V"));
  }

  InsnList startInitializer(int probe) {
    return Code.of(Code.push(probe), call("startInitializer", "(I)V"));
  }

  InsnList endInitializer(int probe) {
    return Code.of(Code.push(probe), call("endInitializer", "(I)V"));
  }

  /** Leaves the array's length on the stack. */
  InsnList allocate() {
    return Code.of(new InsnNode(Opcodes.DUP), call("allocate", "(I)V"));
  }

  MethodInsnNode step() {
    return call("step", "()V");
  }

  private MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, probeClass, name, descriptor, false);
  }
}
